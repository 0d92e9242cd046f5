// The view that takes a Python program, judges it, and shows the report beside the code.
/** @import { Outcome } from "./judging.js" */
import { keymap } from "@codemirror/view";

import { keepCounterexamples } from "./counterexamples.js";
import { byId, fill } from "./dom.js";
import { Editor, withPlainLineEnds } from "./editor.js";
import { Unanswered } from "./engine.js";
import { offerToOpen } from "./files.js";
import { judge, stopJudging } from "./judging.js";
import { outcomeElements } from "./outcome.js";
import { pythonMode } from "./python-mode.js";
import { Replay } from "./replay.js";
import { amend, route, store, stored, watch } from "./state.js";
import { cache, cached, isUnsaved } from "./storage.js";
import { language, say } from "./words.js";

const view = byId("judge", HTMLElement);
const result = byId("result", HTMLElement);
const progressBar = byId("progress-bar", HTMLProgressElement);
const [judgeButton, stopButton, lineButton] = ["start", "stop", "go-to-line"].map((id) => byId(id, HTMLButtonElement));
const replay = new Replay(byId("result-replay", HTMLElement));
const submitKey = keymap.of([{ key: "Mod-Enter", run: () => (start(), true) }]);
const editor = new Editor(byId("editor", HTMLElement), (text) => store("code", text), [submitKey, pythonMode]);

/** The latest for each puzzle. It outlives a reload. */
const outcomes = new Map(
  Object.keys(EXAMPLES).map((puzzle) => [puzzle, /** @type {Outcome | null} */ (cached(`outcome/${puzzle}`))]),
);
/** @type {string | null} The puzzle that a program is being judged on. */
let judgedPuzzle = null;
/** @type {{ outcome?: Outcome | null, wordedFor?: string }} What the result was last drawn from. */
let drawn = {};

function draw() {
  const { puzzle } = route;
  if (judgedPuzzle !== null && judgedPuzzle !== puzzle) stopJudging();
  if (route.view !== "judge") return replay.clear();
  const source = stored("code");
  // A complaint that there is no code holds only while there is none.
  if (outcomes.get(puzzle)?.source.trim() === "" && source.trim() !== "") outcomes.delete(puzzle);
  const outcome = outcomes.get(puzzle);
  const report = outcome?.judged?.reports[language()];
  editor.show(puzzle, source, { label: say("code"), hint: say("code-placeholder") });
  byId("code-unsaved", HTMLElement).hidden = !isUnsaved(`code/${puzzle}`);

  // The report's line numbers hold only for the text that was judged. After an edit, its marks move.
  const isEdited = (outcome?.source ?? source) !== source;
  byId("edited", HTMLElement).hidden = !isEdited;
  if (!isEdited) editor.mark((report?.lines ?? []).map((line) => ({ line })));
  const line = editor.markedLine;
  lineButton.hidden = line === null;
  lineButton.textContent = say("go-to-line", { line: line ?? 0 });

  const { page, input = "", case: index = 0 } = report?.sections.find((it) => it.kind === "replay") ?? {};
  if (page) replay.show({ page, input, case: index }, say("what-should-happen"));
  else replay.clear();

  const wordedFor = `${puzzle} ${language()}`;
  if (drawn.outcome === outcome && drawn.wordedFor === wordedFor) return;
  drawn = { outcome, wordedFor };
  fill(result, ...(outcome ? outcomeElements(outcome) : []));
  editor.reveal();
}

/**
 * Puts another program in the editor. Returns false if the visitor declined to replace theirs.
 * @param {string} text
 */
function replaceCode(text) {
  const isSpare = ["", text, EXAMPLES[route.puzzle].program].some((it) => it.trim() === stored("code").trim());
  if (!isSpare && !confirm(say("replace-code"))) return false;
  store("code", withPlainLineEnds(text));
  return true;
}

async function start() {
  if (judgedPuzzle !== null) return;
  const [{ puzzle }, source] = [route, stored("code")];
  /** @param {Outcome} outcome */
  function show(outcome) {
    outcomes.set(puzzle, outcome);
    // If the page is reloaded while the cause is sought, that stops the judging.
    const trouble = judgedPuzzle === null ? outcome.trouble : new Unanswered("stopped");
    if (!trouble || trouble.kind === "stopped") cache(`outcome/${puzzle}`, { ...outcome, trouble });
    draw();
  }
  outcomes.delete(puzzle);
  cache(`outcome/${puzzle}`, null);
  // The new replay will open at its own wrong step.
  amend({ place: "" });
  if (source.trim() === "") return show({ source, judged: null, trouble: null, fatalInput: null });
  setJudged(puzzle);
  const scrolledTo = scrollY;
  const outcome = await judge(puzzle, source, showProgress, show);
  setJudged(null);
  show(outcome);
  if (route.puzzle === puzzle && scrollY === scrolledTo) result.scrollIntoView({ block: "nearest" });
}

/** @param {string | null} puzzle */
function setJudged(puzzle) {
  judgedPuzzle = puzzle;
  if (document.activeElement === stopButton) judgeButton.focus({ preventScroll: true });
  view.ariaBusy = judgeButton.ariaDisabled = String(puzzle !== null);
  showProgress("", null);
}

/** @type {import("./judging.js").OnProgress} */
function showProgress(label, fraction) {
  byId("progress-label", HTMLElement).textContent = label;
  if (fraction === null) progressBar.removeAttribute("value");
  else progressBar.value = fraction;
}

judgeButton.addEventListener("click", start);
stopButton.addEventListener("click", stopJudging);
lineButton.addEventListener("click", () => editor.goToMark());
for (const id of ["example-code", "try-example"]) {
  byId(id, HTMLElement).addEventListener("click", () => {
    if (judgedPuzzle !== null || !replaceCode(EXAMPLES[route.puzzle].program)) return;
    // The example starts afresh each time.
    keepCounterexamples(route.puzzle, stored("code"), []);
    start();
  });
}
offerToOpen("code", replaceCode);
watch(draw);
