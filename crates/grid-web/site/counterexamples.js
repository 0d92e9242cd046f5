// The earlier counterexamples of a program. They pass to its later versions, and to no other program.
/** @import { Kept } from "./worker/protocol.js" */
import { load, save } from "./storage.js";

/** How many programs of one puzzle keep their counterexamples. */
const MOST_PROGRAMS = 6;

/** @type {(puzzle: string) => { source: string, history: Kept[] }[]} The last one judged is first. */
const programsOf = (puzzle) => JSON.parse(load(`programs/${puzzle}`) ?? "[]");

/** @type {(source: string) => Set<string>} */
const linesOf = (source) => new Set(source.split("\n").map((line) => line.trim()).filter(Boolean));

/** @type {(first: string, second: string) => boolean} Whether they share at least half of their lines. */
function areVersionsOfOneProgram(first, second) {
  const [one, other] = [linesOf(first), linesOf(second)];
  return 2 * [...one].filter((line) => other.has(line)).length >= Math.max(one.size, other.size);
}

/** @type {(puzzle: string, source: string) => Kept[]} */
export function counterexamplesOf(puzzle, source) {
  return programsOf(puzzle).find((it) => areVersionsOfOneProgram(it.source, source))?.history ?? [];
}

/** @type {(puzzle: string, source: string, history: Kept[]) => void} */
export function keepCounterexamples(puzzle, source, history) {
  const others = programsOf(puzzle).filter((it) => !areVersionsOfOneProgram(it.source, source));
  const all = history.length > 0 ? [{ source, history }, ...others] : others;
  save(`programs/${puzzle}`, JSON.stringify(all.slice(0, MOST_PROGRAMS)));
}

// `history/PUZZLE` is the released form, which names no program. It goes to the code beside it.
for (const puzzle of Object.keys(EXAMPLES)) {
  const history = load(`history/${puzzle}`);
  if (history === null || load(`programs/${puzzle}`) !== null) continue;
  keepCounterexamples(puzzle, load(`code/${puzzle}`) ?? "", JSON.parse(history));
}
