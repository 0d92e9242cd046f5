// The earlier counterexamples of a program. They pass to its later versions, and to no other program.
/** @import { Kept } from "./worker/protocol.js" */
import { load, save } from "./storage.js";

/** @type {(source: string) => Set<string>} */
const linesOf = (source) => new Set(source.split("\n").map((line) => line.trim()).filter(Boolean));

/** @type {(first: string, second: string) => boolean} Whether they share at least half of their lines. */
function areVersionsOfOneProgram(first, second) {
  const [one, other] = [linesOf(first), linesOf(second)];
  return 2 * [...one].filter((line) => other.has(line)).length >= Math.max(one.size, other.size);
}

/** @type {(puzzle: string, source: string) => string} Trying the example must not erase the visitor's own. */
function keyOf(puzzle, source) {
  return areVersionsOfOneProgram(source, EXAMPLES[puzzle].program) ? `${puzzle}/example` : puzzle;
}

/** @type {(puzzle: string, source: string) => Kept[]} */
export function counterexamplesOf(puzzle, source) {
  const key = keyOf(puzzle, source);
  const isOwner = areVersionsOfOneProgram(source, load(`history-of/${key}`) ?? source);
  return isOwner ? JSON.parse(load(`history/${key}`) ?? "[]") : [];
}

/** @type {(puzzle: string, source: string, all: Kept[]) => void} */
export function keepCounterexamples(puzzle, source, all) {
  if (all.length === 0) return;
  save(`history/${keyOf(puzzle, source)}`, JSON.stringify(all));
  save(`history-of/${keyOf(puzzle, source)}`, source);
}

/** @param {string} puzzle */
export function forgetExamplesCounterexamples(puzzle) {
  save(`history/${puzzle}/example`, "[]");
}
