// The view that takes a Python program, judges it, and shows the report beside the code.
/** @import { Outcome } from "./judging.js" */
import { byId, fill, make, verbatim } from "./dom.js";
import { Editor } from "./editor.js";
import { openFile } from "./files.js";
import { forgetHistory, judge, stopJudging } from "./judging.js";
import { notice, noticeOf } from "./notice.js";
import { Replay } from "./replay.js";
import { reportElement } from "./report.js";
import { load, onOtherTab, save } from "./storage.js";
import { language, say } from "./words.js";

/** Lines that C, C++ or Java has, and that Python could have only in a comment or a string. */
const OTHER_LANGUAGE = /^\s*(#\s*include\s*[<"]|import java\.|(public\s+)?class\s+\w+\s*\{)/m;

const view = byId("judge", HTMLElement);
const result = byId("result", HTMLElement);
const progressBar = byId("progress-bar", HTMLProgressElement);
const [judgeButton, stopButton] = ["start", "stop"].map((id) => byId(id, HTMLButtonElement));
const replay = new Replay(byId("result-replay", HTMLElement));
const editor = new Editor(byId("editor", HTMLElement), { onChange: store, onSubmit: start });

/** @type {Map<string, Outcome>} The latest for each puzzle. */
const outcomes = new Map();
let puzzle = "";
let shownLanguage = "";

/** @param {string} name */
export function showJudgeView(name) {
  if (name === puzzle && language() === shownLanguage) return;
  if (name !== puzzle) stopJudging();
  const place = name === puzzle ? replay.place : "";
  [puzzle, shownLanguage] = [name, language()];
  editor.open(load(`code/${puzzle}`) ?? "");
  draw(place);
}

function store() {
  byId("unsaved", HTMLElement).hidden = save(`code/${puzzle}`, editor.text);
  noteEdits();
}

function noteEdits() {
  const judgedText = outcomes.get(puzzle)?.source ?? editor.text;
  byId("edited", HTMLElement).hidden = judgedText === editor.text;
}

/**
 * Puts another program in the editor. Returns false if the visitor declined to replace theirs.
 * @param {string} text
 */
function replaceCode(text) {
  const isSpare = ["", text.trim(), EXAMPLES[puzzle].program.trim()].includes(editor.text.trim());
  if (!isSpare && !confirm(say("replace-code"))) return false;
  editor.text = text;
  return true;
}

async function start() {
  if (view.ariaBusy === "true") return;
  const [name, source] = [puzzle, editor.text];
  outcomes.delete(name);
  draw();
  if (source.trim() === "") return show(notice(say("no-code"), say("no-code-text")));
  setBusy(true);
  const outcome = await judge(name, source, showProgress, (partial) => {
    outcomes.set(name, partial);
    draw();
  });
  outcomes.set(name, outcome);
  setBusy(false);
  if (name !== puzzle) return;
  draw();
  result.scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  const hadFocus = [judgeButton, stopButton].some((it) => it === document.activeElement);
  view.ariaBusy = String(isBusy);
  showProgress("", null);
  if (hadFocus) (isBusy ? stopButton : judgeButton).focus({ preventScroll: true });
}

/** @type {import("./judging.js").OnProgress} */
function showProgress(label, fraction) {
  byId("progress-label", HTMLElement).textContent = label;
  if (fraction === null) progressBar.removeAttribute("value");
  else progressBar.value = fraction;
}

/** @param {(HTMLElement | false | null | undefined)[]} parts */
function show(...parts) {
  fill(result, ...parts);
  result.scrollTop = 0;
}

function draw(place = "") {
  noteEdits();
  const outcome = outcomes.get(puzzle);
  const report = outcome?.judged?.reports[language()];
  if (report?.verdict === "compile-error" && OTHER_LANGUAGE.test(outcome?.source ?? "")) {
    return show(notice(say("python-only"), say("python-only-text")));
  }
  show(outcome && setback(outcome), report && reportElement(report, (line) => editor.goTo(line)));
  // The report's line numbers are valid only if the text has not changed since it was judged.
  editor.mark(report && outcome.source === editor.text ? report.lines : []);
  const { page, input = "", case: index = 0 } = report?.sections.find((it) => it.kind === "replay") ?? {};
  if (page) replay.show(page, { puzzle, input, case: index, place }, say("what-should-happen"));
  else replay.clear();
}

/**
 * What stopped the judging early, if anything did.
 * @param {Outcome} outcome
 */
function setback({ judged, trouble, fatalInput, lackedModule: name }) {
  if (name) return notice(say("browser-limit"), say("module-not-here", { name }));
  if (fatalInput !== null) {
    const input = fatalInput && make("div.streams", make("div.input", verbatim(fatalInput)));
    return notice(say("browser-limit"), say("python-gave-out"), input);
  }
  if (trouble?.kind !== "stopped") return trouble && noticeOf(trouble);
  return notice(say("stopped"), judged ? say("stopped-before-cause") : say("stopped-before-verdict"));
}

judgeButton.addEventListener("click", start);
stopButton.addEventListener("click", stopJudging);
for (const id of ["example-code", "try-example"]) {
  byId(id, HTMLElement).addEventListener("click", () => {
    if (view.ariaBusy === "true" || !replaceCode(EXAMPLES[puzzle].program)) return;
    forgetHistory(puzzle);
    start();
  });
}
byId("open-code", HTMLElement).addEventListener("click", () => {
  openFile(puzzle).then(
    ({ text }) => replaceCode(text),
    (error) => {
      const shown = noticeOf(error);
      if (shown) show(shown);
    },
  );
});
// Keep the code in sync between tabs, or the tab edited last would overwrite the other's changes.
onOtherTab((key) => {
  if (key === `code/${puzzle}`) editor.open(load(key) ?? "");
});
