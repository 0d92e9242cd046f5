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
 * The title and the statement on a puzzle's page of the manual, as HTML.
 * @param {string} puzzle
 * @param {string} manual
 */
function statement(puzzle, manual) {
  // A page opens with `# name: Title`, and then a link to its translation.
  const [heading, , ...rest] = read(`${manual}/${puzzle}.md`).split(/\r?\n\r?\n/);
  const sections = rest.join("\n\n").split(/^(?=## )/m).slice(0, 1 + STATEMENT_SECTIONS);
  return {
    title: marked.parseInline(heading.replace(`# ${puzzle}: `, "")),
    rules: marked.parse(sections.join("")),
  };
}

/**
 * A catalogue entry in every language, for use before the reader's language is known.
 * @param {string} id
 */
function inEveryLanguage(id) {
  const texts = Object.keys(MANUALS).map((code) => {
    const bundle = new FluentBundle(code);
    bundle.addResource(new FluentResource(read(`crates/grid-web/locales/${code}.ftl`)));
    return bundle.getMessage(id)?.value;
  });
  return texts.reverse().join(" · ");
}

/** The HTML for each `{{name}}` of index.html that comes from here. */
export function markup() {
  let [puzzles, rules] = ["", ""];
  for (const puzzle of Object.keys(examples)) {
    let titles = "";
    for (const [code, manual] of Object.entries(MANUALS)) {
      const page = statement(puzzle, manual);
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
