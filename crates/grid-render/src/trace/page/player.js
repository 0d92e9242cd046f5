// The text, the controls and the link to a step. It comes last, and starts the page.
/* global about, replayFrames, element, wording, framesOf, setText, setList */
/* global drawFrame, drawLegend, setUpViewport, followAction, wrongFrame, drawReport, markStep */

const FRAME_MILLISECONDS = 1400;
/** Browsers refuse a page that rewrites its address as often as a held key repeats. */
const ADDRESS_DELAY_MILLISECONDS = 150;

const previousButton = element("previous", HTMLButtonElement);
const playButton = element("play", HTMLButtonElement);
const nextButton = element("next", HTMLButtonElement);
const slider = element("slider", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const link = element("link", HTMLAnchorElement);

const lastIndex = replayFrames.length - 1;
const [firstStep, lastStep] = [replayFrames[0].step, replayFrames[lastIndex].step];

let current = 0;
let isPlaying = false;
let playTimer = 0;
let addressTimer = 0;

/** @param {number} index */
function show(index) {
  // A slide tells the truth only when it starts from the picture that was on show.
  drawFrame(index, index === current + 1);
  current = index;
  const frame = replayFrames[index];
  followAction(frame);

  const { first, count } = framesOf(frame.step);
  const part = index - first + 1;
  const range = firstStep === 0 ? lastStep : `${firstStep}–${lastStep}`;
  const values = { step: frame.step, range, part, count };
  const position = wording(count > 1 ? "page-part" : "page-position", values);
  const statusBefore = new Set(replayFrames[Math.max(index - 1, 0)].status);
  setText("position", position);
  setText("notice", "");
  setText("title", frame.title);
  setList("sentences", frame.sentences);
  setList("status", frame.status, (item) => !statusBefore.has(item));
  markStep(frame.step);
  element("ending", HTMLElement).hidden = index < lastIndex;
  element("account", HTMLElement).scrollTop = 0;

  link.hash = `step=${frame.step}${part > 1 ? `&part=${part}` : ""}`;
  slider.value = String(index);
  slider.setAttribute("aria-valuetext", position);
  // Not `disabled`, which would take the keyboard's focus away.
  previousButton.setAttribute("aria-disabled", String(index === 0));
  nextButton.setAttribute("aria-disabled", String(index === lastIndex));
}

function updateAddress() {
  history.replaceState(null, "", link.hash);
}

/** @param {number} index */
function goTo(index) {
  if (index === current || index < 0 || index > lastIndex) return;
  show(index);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(updateAddress, ADDRESS_DELAY_MILLISECONDS);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  isPlaying = playing;
  clearTimeout(playTimer);
  if (playing) playTimer = setTimeout(advance, FRAME_MILLISECONDS / Number(speed.value));
  playButton.classList.toggle("playing", playing);
  playButton.setAttribute("aria-label", wording(playing ? "page-pause" : "page-play"));
  // A screen reader could not keep up.
  element("narration", HTMLElement).setAttribute("aria-live", playing ? "off" : "polite");
}

function advance() {
  goTo(current === lastIndex ? 0 : current + 1);
  setPlaying(current < lastIndex);
}

function togglePlaying() {
  if (isPlaying) setPlaying(false);
  else advance();
}

/** @param {number} index */
function pauseAt(index) {
  setPlaying(false);
  goTo(index);
}

/** Shows the frame that the address names, or the nearest one, or else the one that goes wrong. */
function followAddress() {
  const query = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string, fallback: number) => number} */
  const read = (name, fallback) => Number(query.get(name)?.match(/^\d+$/)?.[0] ?? fallback);
  /** @type {(value: number, least: number, most: number) => number} */
  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
  const wanted = read("step", firstStep);
  const step = clamp(wanted, firstStep, lastStep);
  const { first, count } = framesOf(step);
  clearTimeout(addressTimer);
  setPlaying(false);
  const named = first + clamp(read("part", 1), 1, count) - 1;
  show(query.has("step") ? named : (wrongFrame() ?? named));
  if (step !== wanted) setText("notice", wording("page-no-step", { step: wanted }));
}

/** @param {MouseEvent} event */
async function copyLink(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  setPlaying(false);
  updateAddress();
  try {
    await navigator.clipboard.writeText(link.href);
    setText("notice", wording("page-copied"));
  } catch {
    setText("notice", wording("page-not-copied"));
  }
}

/** @type {Partial<Record<string, () => void>>} */
const KEYS = {
  ArrowLeft: () => pauseAt(current - 1),
  ArrowRight: () => pauseAt(current + 1),
  Home: () => pauseAt(0),
  End: () => pauseAt(lastIndex),
  " ": togglePlaying,
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target } = event;
  const act = KEYS[key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const isForControl = key === " " && (target instanceof HTMLButtonElement || target === speed);
  if (!act || isModified || isForControl) return;
  event.preventDefault();
  act();
}

/**
 * A button that kept the focus after a click would take the next Space, which is meant to play.
 * @param {MouseEvent} event
 */
function releaseButton({ detail: clicks }) {
  const { activeElement } = document;
  // A press from the keyboard counts no clicks, and keeps its focus.
  if (clicks > 0 && activeElement instanceof HTMLButtonElement) activeElement.blur();
}

document.title = `${about.source} · ${about.title}`;
setText("puzzle", about.title);
setText("source", about.source);
setText("answer", about.answer);
setText("final-answer", about.answer);
setList("ending-sentences", about.ending);
slider.max = String(lastIndex);
drawLegend();
if (about.report) drawReport(about.report, pauseAt);
setUpViewport();
followAddress();

previousButton.addEventListener("click", () => pauseAt(current - 1));
nextButton.addEventListener("click", () => pauseAt(current + 1));
playButton.addEventListener("click", togglePlaying);
slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
link.addEventListener("click", copyLink);
addEventListener("click", releaseButton);
addEventListener("keydown", pressKey);
addEventListener("hashchange", followAddress);
