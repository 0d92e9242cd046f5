// Lays out the engine's report, which has the same wording as on the command line.
/** @import { Judged, Report, Section } from "./worker/protocol.js" */
import { copyButton } from "./clipboard.js";
import { make, prose, verbatim } from "./dom.js";
import { howToInstall, notice } from "./notice.js";
import { language, say } from "./words.js";

/** @param {Judged} judged */
export function reportElement({ reports, leftOut: { generated, suite } }) {
  const report = reports[language()];
  // What was left out matters only if no counterexample was found without it.
  const isPartial = generated + suite.length > 0 && report.sections.every((it) => it.kind !== "counterexample");
  const [count, names] = [generated + suite.length, suite.join(", ")];
  const element = make(
    "div.report",
    ...report.sections.map((section) => sectionElement(section, report)),
    isPartial && make("p", say("left-out", { count }), " ", names && say("left-out-of-suite", { names })),
    isPartial && howToInstall(),
    ["accepted", "time-limit"].includes(report.verdict) && make("p.aside", say("times-differ")),
  );
  element.dataset.verdict = report.verdict;
  return element;
}

/**
 * @param {Section} section
 * @param {Report} report
 * @returns {HTMLElement | false} False if there is nothing to show here.
 */
function sectionElement(section, report) {
  switch (section.kind) {
    case "retried": {
      const chips = section.items.map(({ text, isFixed }) => make(isFixed ? "li.chip.good" : "li.chip.bad", text));
      return chips.length > 0 && make("ul.chips", ...chips);
    }
    case "verdict":
      return verdict(section, report);
    case "compiler":
      return verbatim(section.text);
    case "counterexample":
      return streams(section);
    case "replay":
      // The replay is shown separately, below the code.
      return false;
    case "habits":
      return titled(section.heading, section.items.map(habit));
    case "advice":
      return titled(section.heading, section.paragraphs.map((it) => prose("p", it)));
  }
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} parts
 */
function titled(heading, parts) {
  return parts.length > 0 && make("section", make("h3", heading), ...parts);
}

/**
 * @param {Section & { kind: "verdict" }} section
 * @param {Report} report
 */
function verdict({ title, sentences }, { verdict: id, mayBeSlowHere }) {
  const summary = prose("p", sentences.join(" "));
  if (mayBeSlowHere) return notice(say("slow-here"), say("slow-here-text"), summary, howToInstall());
  return make(id === "accepted" ? "div.verdict.good" : "div.verdict.bad", make("h3", title), summary);
}

/** @param {Section & { kind: "counterexample" }} section */
function streams({ heading, input, outputs }) {
  const bar = make("div.bar", make("h3", heading), copyButton(say("copy"), () => input));
  const boxes = outputs.map(([name, text], index) =>
    make(`div.${["right", "yours"][index] ?? "errors"}`, make("h3", name), verbatim(text)),
  );
  return make("div.streams", make("div.input", bar, verbatim(input)), ...boxes);
}

/** @param {{ text: string, lines: string[] }} habit */
function habit({ text, lines }) {
  return make("div.habit", prose("p", text), lines.length > 0 && verbatim(lines.join("\n")));
}
