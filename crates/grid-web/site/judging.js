// Judges one program, and collects the outcome even if the judging is stopped or fails.
/** @import { Judged, News } from "./worker/protocol.js" */
import { counterexamplesOf, keepCounterexamples } from "./counterexamples.js";
import { Engine, Unanswered } from "./engine.js";
import { say } from "./words.js";

const engine = new Engine();

/**
 * @typedef {object} Outcome
 * @property {string} source What was judged.
 * @property {Judged | null} judged As far as it got.
 * @property {Unanswered | null} trouble Why it got no further.
 * @property {string | null} fatalInput The input that the browser's Python gave out on.
 * @property {string} [lackedModule] What the program imports, and that Python lacks.
 */

/** @typedef {(label: string, fraction: number | null) => void} OnProgress */

/**
 * @param {string} puzzle
 * @param {string} source
 * @param {OnProgress} onProgress
 * @param {(outcome: Outcome) => void} onCounterexample It is called while the cause is sought.
 * @returns {Promise<Outcome>}
 */
export async function judge(puzzle, source, onProgress, onCounterexample) {
  /** @type {Outcome} */
  const outcome = { source, judged: null, trouble: null, fatalInput: null };
  let input = "";
  /** @param {News} news */
  function follow({ downloaded, progress, running, pythonDied, lackedModule, judged }) {
    if (downloaded !== undefined) {
      if (downloaded < 1) onProgress(say("python-downloading"), downloaded);
      else onProgress(say("python-starting"), null);
    }
    if (progress) onProgress(progress.label, progress.fraction);
    if (running) ({ input } = running);
    if (pythonDied) outcome.fatalInput = input;
    if (lackedModule) outcome.lackedModule = lackedModule;
    if (judged) onCounterexample({ ...Object.assign(outcome, { judged }) });
  }
  try {
    const history = counterexamplesOf(puzzle, source);
    outcome.judged = (await engine.call(puzzle, "judge", { source, history }, follow)) ?? outcome.judged;
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    if (error.kind === "frozen") outcome.fatalInput = input;
    else outcome.trouble = error;
  }
  // A dead interpreter holds on to its memory for as long as its worker lives.
  if (outcome.fatalInput !== null) engine.discard();
  if (outcome.judged) keepCounterexamples(puzzle, source, outcome.judged.history);
  return outcome;
}

export function stopJudging() {
  engine.stop();
}
