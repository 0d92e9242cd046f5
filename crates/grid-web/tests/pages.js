// Makes replay pages with the commands.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { BIN_DIR, folder } from "./browser.js";

export const DATA = /(?<=id="replay">).*?(?=<\/script>)/s;
export const MARKUP = "</script><img/src=x/onerror=alert(1)>{step}{{page-why}}$&";
/** Wrong whenever an order goes to a fallen knight. */
export const TRIPS_ON_FALLEN = `i=$(cat); echo "$i" | "$SOLVER" --lang en trace | grep -q 'has fallen' &&
  echo 777 || echo "$i" | "$SOLVER"`;

/** For each puzzle, the `gen` styles of a case with several steps and of one at the limits. */
export const PUZZLES = {
  knights: { usual: "dense", largest: "limits" },
  "maze-runner": { usual: "longest", largest: "limits" },
  "moon-keys": { usual: "field", largest: "limits" },
};

let pagesMade = 0;

function readPage(file) {
  const html = fs.readFileSync(file, "utf8");
  return { url: pathToFileURL(file).href, html, ...JSON.parse(html.match(DATA)[0]) };
}

/** Makes a page from `input`, or else from a generated case, and returns its URL and its data. */
export function makeReplay(puzzle, options = {}) {
  const { style = PUZZLES[puzzle].usual, input, name = "in.txt", steps, lang = "en" } = options;
  const run = (...args) =>
    execFileSync(path.join(BIN_DIR, puzzle), ["--lang", lang, ...args], { cwd: folder });
  const [source, output] = [name, `${++pagesMade}.html`].map((file) => path.join(folder, file));
  fs.mkdirSync(path.dirname(source), { recursive: true });
  fs.writeFileSync(source, input ?? run("gen", "1", "--style", style));
  run("trace", name, "-o", output, ...(steps ? ["--steps", steps] : []));
  return readPage(output);
}

/** Judges `script`, in which `$SOLVER` is the right program, and returns what was saved. */
export const judge = (script, ...flags) => judgeOn("knights", "-c", script, ...flags);

/** Runs the judge of `puzzle` with these `words`, and returns what was saved. */
export function judgeOn(puzzle, ...words) {
  const solver = path.join(BIN_DIR, puzzle);
  const saved = fs.mkdtempSync(path.join(folder, "saved-"));
  const env = { ...process.env, SOLVER: solver, MARKUP, LC_ALL: "C" };
  const args = ["judge", "--json", "--save", saved, ...words];
  const { counterexample, saved: paths } = JSON.parse(spawnSync(solver, args, { env }).stdout);
  return { counterexample, ...readPage(paths[2]) };
}
