// What the site takes from the rest of the project: each puzzle's rules, examples and messages.
import fs from "node:fs";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { marked } from "marked";

/** For each puzzle, a fixture program that passes the example but has an instructive bug. */
const WRONG_PROGRAMS = {
  knights: "tuning/dead-knight-takes-orders.py",
  "maze-runner": "held-out/corner-minimised-separately.py",
  "moon-keys": "held-out/key-leaks-to-next-direction.py",
};
/** @type {Record<string, string>} */
const MANUALS = { en: "docs", ko: "docs/ko" };
/** The sections of a manual's page that state the puzzle. The later ones are about the commands. */
const STATEMENT_SECTIONS = 2;

/** @param {string} path From the top of the project. */
const read = (path) => fs.readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

export const examples = Object.fromEntries(
  Object.entries(WRONG_PROGRAMS).map(([puzzle, program]) => [
    puzzle,
    {
      input: read(`fixtures/${puzzle}/example.in`),
      program: read(`fixtures/programs/${puzzle}/${program}`),
    },
  ]),
);

/**
 * The title, the statement and the example on a puzzle's page of the manual, as HTML.
 * @param {string} puzzle
 * @param {string} code That of the language.
 */
function statement(puzzle, code) {
  // A page opens with `# name: Title`, and then a link to its translation.
  const [heading, , ...rest] = read(`${MANUALS[code]}/${puzzle}.md`).split(/\r?\n\r?\n/);
  const sections = rest.join("\n\n").split(/^(?=## )/m);
  // The example's section tells its story, and then shows commands, which the site has no use for.
  const [story] = sections.find((it) => it.includes("```console"))?.split("```") ?? [];
  /** @type {(title: unknown, file: string) => string} */
  const box = (title, file) => `<div><h3>${title}</h3>${marked.parse(`~~~\n${read(`fixtures/${puzzle}/${file}`)}~~~`)}</div>`;
  const boxes = box(wording("input", code), "example.in") + box(wording("answer", code), "example.out");
  return {
    title: marked.parseInline(heading.replace(`# ${puzzle}: `, "")),
    rules: `${marked.parse(sections.slice(0, 1 + STATEMENT_SECTIONS).join("") + story)}<div class="streams">${boxes}</div>`,
  };
}

/**
 * @param {string} id
 * @param {string} code
 */
function wording(id, code) {
  const bundle = new FluentBundle(code);
  bundle.addResource(new FluentResource(read(`crates/grid-web/locales/${code}.ftl`)));
  return bundle.getMessage(id)?.value;
}

/**
 * A catalogue entry in every language, for use before the reader's language is known.
 * @param {string} id
 */
function inEveryLanguage(id) {
  return Object.keys(MANUALS).map((code) => wording(id, code)).reverse().join(" · ");
}

/** The HTML for each `{{name}}` of index.html that comes from here. */
export function markup() {
  let [puzzles, rules] = ["", ""];
  for (const puzzle of Object.keys(examples)) {
    let titles = "";
    for (const code of Object.keys(MANUALS)) {
      const page = statement(puzzle, code);
      titles += `<span lang="${code}">${page.title}</span>`;
      rules += `<article data-puzzle="${puzzle}" lang="${code}">${page.rules}</article>`;
    }
    puzzles += `<a data-to-puzzle="${puzzle}">${titles}</a>`;
  }
  return {
    puzzles,
    rules,
    name: inEveryLanguage("name"),
    description: inEveryLanguage("tagline"),
    "no-script": inEveryLanguage("no-script"),
    icon: `data:image/svg+xml,${encodeURIComponent(read("crates/grid-web/site/icon.svg"))}`,
  };
}
