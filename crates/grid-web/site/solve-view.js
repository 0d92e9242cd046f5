// The view that takes an input, and shows its answer, whether it is legal, and its replay.
/** @import { Recording } from "./replay.js" */
import { byId, fill, make } from "./dom.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { offerToOpen } from "./files.js";
import { editInput, inputsSetAside, replaceInput, restoreInput } from "./inputs.js";
import { unpack } from "./link.js";
import { howToInstall, notice, noticeOf } from "./notice.js";
import { Replay } from "./replay.js";
import { faultElement, solutionElements } from "./solution.js";
import { go, route, startOf, stored, watch } from "./state.js";
import { isUnsaved } from "./storage.js";
import { language, say } from "./words.js";

/** The delay after typing, so that a half-typed number is not reported as an error. */
const TYPING_MILLISECONDS = 350;
/** The busy indicator appears only after this long, so that it does not flicker. */
const SLOW_MILLISECONDS = 400;

const result = byId("solution", HTMLElement);
const replay = new Replay(byId("solution-replay", HTMLElement));
const editor = new Editor(byId("input", HTMLElement), edit);
const [solver, generator] = [new Engine(), new Engine()];

/** @type {Map<string, string | null>} The input of each link so far, or null if it is damaged. */
const linkedInputs = new Map();
/** Everything that the result on show, or on its way, depends on. */
let question = "";
/** @type {Recording | null} */
let recording = null;
/** Where the visitor last was in a link's replay. */
let lastLinked = startOf("", "solve");
let isTyping = false;
/** It waits for the typing to end, and then for the moment to show the busy indicator. */
let timer = 0;

function draw() {
  const { puzzle, view, link } = route;
  if (view !== "solve") return forget();
  solver.start();
  if (link !== null && !linkedInputs.has(link)) return openLink(link);
  const text = link === null ? stored("input") : linkedInputs.get(link);
  editor.show(link ?? puzzle, text ?? "", { label: say("input"), hint: say("input-placeholder") });
  byId("linked", HTMLElement).hidden = link === null;
  byId("set-aside", HTMLElement).hidden = link !== null || inputsSetAside().length === 0;
  byId("input-unsaved", HTMLElement).hidden = !isUnsaved(`input/${puzzle}`) && !isUnsaved(`set-aside/${puzzle}`);

  const asked = JSON.stringify([puzzle, link, text, route.case, language()]);
  if (asked === question) return drawReplay();
  forget(isTyping);
  question = asked;
  editor.mark([]);
  if (typeof text !== "string") return fill(result, notice(say("link-damaged"), say("link-damaged-text")));
  if (text.trim() === "") return finish(make("p.empty", say("no-input")));
  // The last result stays, dimmed, so that the page does not jump at each keystroke.
  byId("solve", HTMLElement).ariaBusy = "true";
  timer = isTyping ? setTimeout(() => solve(text, false), TYPING_MILLISECONDS) : setTimeout(() => solve(text, true));
}

/** Ends any work on the last question. */
function forget(keepsReplay = false) {
  clearTimeout(timer);
  solver.stop();
  [question, recording] = ["", null];
  byId("solve", HTMLElement).ariaBusy = "false";
  if (!keepsReplay) replay.clear();
}

/** @param {string} link */
async function openLink(link) {
  forget();
  linkedInputs.set(link, await unpack(link).catch(() => null));
  draw();
}

/** @type {(text: string, isKeystroke: boolean) => void} */
function edit(text, isKeystroke) {
  // An edit makes a link's input the visitor's own. It keeps its cursor and its undo.
  if (route.link !== null) editor.rename(route.puzzle);
  isTyping = isKeystroke;
  editInput(text);
  isTyping = false;
}

/**
 * @param {string} text
 * @param {boolean} mayScroll False while the visitor types, so that the cursor stays in view.
 */
async function solve(text, mayScroll) {
  timer = setTimeout(() => finish(make("p.empty.busy", say("solving"))), SLOW_MILLISECONDS);
  let [input, index] = ["", route.case];
  try {
    const { page, refusal, fault } = await solver.call(route.puzzle, "solve", { text, case: index }, ({ solution }) => {
      if (!solution) return;
      [input, index] = [solution.input, Math.min(index, solution.cases - 1)];
      const hadFocus = result.querySelector("input:focus");
      finish(...solutionElements(solution));
      if (hadFocus) result.querySelector("input")?.focus();
    });
    if (refusal) result.append(notice(say("no-replay"), refusal, howToInstall()));
    if (fault) {
      finish(faultElement(fault, () => editor.goToMark()));
      editor.mark([fault]);
      if (mayScroll) editor.reveal();
    }
    recording = page ? { page, input, case: index } : null;
    drawReplay();
  } catch (error) {
    report(error);
  }
}

/** @param {import("./dom.js").Child[]} parts What takes the place of the last result and its replay. */
function finish(...parts) {
  clearTimeout(timer);
  byId("solve", HTMLElement).ariaBusy = "false";
  fill(result, ...parts);
  replay.clear();
}

function drawReplay() {
  if (!recording) return;
  replay.show(recording, say("replay"));
  if (route.link === null) return;
  const isNewLink = route.link !== lastLinked.link || (route.place !== "" && route.place !== lastLinked.place);
  if (isNewLink) replay.reveal();
  lastLinked = route;
}

/** @param {unknown} error */
function report(error) {
  const shown = noticeOf(error);
  if (!shown) return;
  finish(shown);
  // Whatever the visitor does next tries again.
  question = "";
}

offerToOpen("input", (text) => replaceInput(text, false));
byId("example-input", HTMLElement).addEventListener("click", () => replaceInput(EXAMPLES[route.puzzle].input, true));
byId("restore-input", HTMLElement).addEventListener("click", restoreInput);
byId("own-input", HTMLElement).addEventListener("click", () => go(startOf(route.puzzle, "solve")));
for (const choice of byId("generate", HTMLElement).querySelectorAll("button")) {
  choice.addEventListener("click", () => {
    const [[seed], { puzzle }] = [crypto.getRandomValues(new Uint32Array(1)), route];
    generator.call(puzzle, "generate", { scale: choice.value, seed }).then((text) => {
      if (route.puzzle === puzzle && route.view === "solve") replaceInput(text, true);
    }, report);
  });
}
watch(draw);
