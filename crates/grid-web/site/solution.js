// Lays out what the engine made of an input: its answer, or its fault.
/** @import { Fault, Solution } from "./worker/protocol.js" */
import { button, make, prose, verbatim } from "./dom.js";
import { amend, route } from "./state.js";
import { say } from "./words.js";

/** @param {Solution} solution */
export function solutionElements({ answer, reading, isLegal, legality, notes, cases }) {
  return [
    make("h3", say("answer")),
    make(cases > 1 ? "div.answers" : "div.answer", verbatim(answer)),
    reading !== null && make("ul.notes", prose("li", reading)),
    make("h3", say("limits")),
    make(isLegal ? "p.chip.good" : "p.chip.bad", legality),
    notes.length > 0 && make("ul.notes", ...notes.map((note) => prose("li", note))),
    cases > 1 && casePicker(cases),
  ];
}

/**
 * @param {Fault} fault
 * @param {() => void} goThere
 */
export function faultElement({ line, column, message, help }, goThere) {
  return make(
    "div.refusal",
    make("h3", say("fault-at", { line, column })),
    prose("p", message),
    help !== null && prose("p", help),
    button(say("go-to-line", { line }), goThere),
  );
}

/** @param {number} count */
function casePicker(count) {
  const picker = document.createElement("input");
  Object.assign(picker, { type: "number", min: 1, max: count, value: Math.min(route.case + 1, count) });
  picker.addEventListener("change", () => {
    if (picker.value && picker.reportValidity()) amend({ case: picker.valueAsNumber - 1, place: "" });
  });
  return make("label.case", say("case-to-replay", { count }), picker);
}
