// The view that takes an input, and shows its answer, whether it is legal, and its replay.
/** @import { Solution } from "./worker/protocol.js" */
import { byId, fill, make, verbatim } from "./dom.js";
import { Engine } from "./engine.js";
import { openFile } from "./files.js";
import { unpack } from "./link.js";
import { notice, noticeOf } from "./notice.js";
import { Replay } from "./replay.js";
import { load, save } from "./storage.js";
import { say } from "./words.js";

/** The delay after typing, so that a half-typed number is not reported as an error. */
const TYPING_MILLISECONDS = 350;
/** The busy indicator appears only after this long, so that it does not flicker. */
const SLOW_MILLISECONDS = 400;

const box = byId("input", HTMLTextAreaElement);
const result = byId("solution", HTMLElement);
const replay = new Replay(byId("solution-replay", HTMLElement));
const engine = new Engine();

let puzzle = "";
/** The name of the file in the input box, for use in messages. */
let fileName = "";
let caseIndex = 0;
let timer = 0;

/** @param {string} name */
export function showSolveView(name) {
  engine.start();
  if (name === puzzle) return solve(replay.place);
  puzzle = name;
  return use(load(`input/${puzzle}`) ?? "");
}

/**
 * Shows what a link holds. The visitor's own input stays stored until they change this one.
 * @param {string} name
 * @param {URLSearchParams} query
 */
export async function showLink(name, query) {
  puzzle = name;
  engine.start();
  const shared = await unpack(query).catch(() => null);
  [box.value, fileName, caseIndex] = [shared?.input ?? "", "", shared?.case ?? 0];
  await solve(shared?.place);
  if (!shared) fill(result, notice(say("link-damaged"), say("link-damaged-text")));
}

/** Puts the example of the puzzle that is called `name` in the box. */
export function storeExample(/** @type {string} */ name) {
  save(`input/${name}`, EXAMPLES[name].input);
  puzzle = "";
}

/**
 * @param {string} text
 * @param {string} [name]
 */
function use(text, name = "") {
  [box.value, fileName, caseIndex] = [text, name, 0];
  save(`input/${puzzle}`, text);
  return solve();
}

async function solve(place = "") {
  clearTimeout(timer);
  engine.stop();
  if (box.value.trim() === "") {
    replay.clear();
    return fill(result, make("p.empty", say("no-input")));
  }
  const slow = setTimeout(() => fill(result, make("p.empty.busy", say("solving"))), SLOW_MILLISECONDS);
  const fields = { name: fileName || "input", text: box.value, case: caseIndex };
  let input = "";
  try {
    const { page, refusal } = await engine.call(puzzle, "solve", fields, ({ solution }) => {
      clearTimeout(slow);
      if (!solution) return;
      ({ input } = solution);
      drawSolution(solution);
    });
    if (page) return replay.show(page, { puzzle, input, case: caseIndex, place }, say("replay"));
    replay.clear();
    if (refusal) result.append(notice(say("no-replay"), refusal));
  } catch (error) {
    report(error);
  } finally {
    clearTimeout(slow);
  }
}

/** @param {unknown} error */
function report(error) {
  const shown = noticeOf(error);
  if (!shown) return;
  replay.clear();
  fill(result, shown);
}

/** @param {Solution} solution */
function drawSolution({ answer, reading, isLegal, legality, notes, cases }) {
  fill(
    result,
    make("h3", say("answer")),
    make(cases > 1 ? "div.answers" : "div.answer", verbatim(answer)),
    reading !== null && make("ul.notes", make("li", reading)),
    make("h3", say("limits")),
    make(isLegal ? "p.chip.good" : "p.chip.bad", legality),
    notes.length > 0 && make("ul.notes", ...notes.map((note) => make("li", note))),
    cases > 1 && casePicker(cases),
  );
}

/** @param {number} count */
function casePicker(count) {
  caseIndex = Math.min(caseIndex, count - 1);
  const picker = document.createElement("input");
  Object.assign(picker, { type: "number", min: 1, max: count, value: caseIndex + 1 });
  picker.addEventListener("change", async () => {
    if (!picker.value || !picker.reportValidity()) return;
    caseIndex = picker.valueAsNumber - 1;
    await solve();
    result.querySelector("input")?.focus();
  });
  return make("label.case", say("case-to-replay", { count }), picker);
}

box.addEventListener("input", () => {
  fileName = "";
  save(`input/${puzzle}`, box.value);
  clearTimeout(timer);
  timer = setTimeout(solve, TYPING_MILLISECONDS);
});
byId("example-input", HTMLElement).addEventListener("click", () => use(EXAMPLES[puzzle].input));
byId("open-input", HTMLElement).addEventListener("click", () => {
  openFile(puzzle).then(({ name, text }) => use(text, name), report);
});
for (const choice of byId("generate", HTMLElement).querySelectorAll("button")) {
  choice.addEventListener("click", () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    engine.call(puzzle, "generate", { scale: choice.value, seed }).then(use, report);
  });
}
