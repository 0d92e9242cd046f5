// Lays out the engine's report. Every sentence of it is the command line's.
/** @import { Counterexample, Report } from "./worker/protocol.js" */
import { copyButton } from "./clipboard.js";
import { button, make, prose, verbatim } from "./dom.js";
import { notice } from "./notice.js";
import { say } from "./words.js";

/**
 * @param {Report} report
 * @param {(line: number) => void} goToLine
 */
export function reportElement(report, goToLine) {
  const { retried, compilerOutput, counterexample, habits, advice, lines } = report;
  const chips = retried.map(({ text, isFixed }) => make(isFixed ? "li.chip.good" : "li.chip.bad", text));
  const element = make(
    "div.report",
    verdict(report),
    chips.length > 0 && make("ul.chips", ...chips),
    compilerOutput && verbatim(compilerOutput),
    counterexample && streams(counterexample),
    habits.length > 0 && make("section", make("h3", report.habitsHeading), ...habits.map(habit)),
    advice &&
      advice.paragraphs.length > 0 &&
      make("section", make("h3", advice.heading), ...advice.paragraphs.map((it) => prose("p", it))),
    lines.length > 0 && button(say("go-to-line", { line: lines[0] }), () => goToLine(lines[0])),
    ["accepted", "time-limit"].includes(report.verdict) && make("p.aside", say("times-differ")),
  );
  element.dataset.verdict = report.verdict;
  return element;
}

/** @param {Report} report */
function verdict({ verdict: id, title, summary = [], mayBeSlowHere }) {
  const sentences = prose("p", summary.join(" "));
  if (mayBeSlowHere) return notice(say("slow-here"), say("slow-here-text"), sentences);
  return make(id === "accepted" ? "div.verdict.good" : "div.verdict.bad", make("h3", title), sentences);
}

/** @param {Counterexample} counterexample */
function streams({ heading, input, outputs }) {
  const bar = make("div.bar", make("h3", heading), copyButton(say("copy"), () => input));
  const boxes = outputs.map(([name, text], index) =>
    make(`div.${["right", "yours", "errors"][index]}`, make("h3", name), verbatim(text)),
  );
  return make("div.streams", make("div.input", bar, verbatim(input)), ...boxes);
}

/** @param {Report["habits"][number]} habit */
function habit({ text, lines }) {
  return make("div.habit", prose("p", text), lines.length > 0 && verbatim(lines.join("\n")));
}
