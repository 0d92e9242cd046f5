// The playback controls, and which frame is shown.
/* global replayFrames, lastIndex, element, wording, setText */
/* global drawFrame, followAction, positionOf, tellFrame, findPlace */
/* exported current, playback, setPlaying, togglePlaying, pauseAt, openAt, setUpPlayer */

const FRAME_MILLISECONDS = 1400;

const previousButton = element("previous", HTMLButtonElement);
const playButton = element("play", HTMLButtonElement);
const nextButton = element("next", HTMLButtonElement);
const slider = element("slider", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);

/** Dispatches a `show` event whenever a frame is shown. */
const playback = new EventTarget();

let current = 0;
let isPlaying = false;
let playTimer = 0;

/** @param {number} index */
function show(index) {
  // Animate only when moving to the next frame, since the animation starts from the previous one.
  drawFrame(index, index === current + 1);
  current = index;
  followAction(replayFrames[index]);
  setText("notice", "");
  tellFrame(index);
  slider.value = String(index);
  slider.setAttribute("aria-valuetext", positionOf(index));
  // Not `disabled`, which would take the keyboard's focus away.
  previousButton.setAttribute("aria-disabled", String(index === 0));
  nextButton.setAttribute("aria-disabled", String(index === lastIndex));
  playback.dispatchEvent(new Event("show"));
}

/** @param {number} index */
function goTo(index) {
  if (index !== current && index >= 0 && index <= lastIndex) show(index);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  isPlaying = playing;
  clearTimeout(playTimer);
  if (playing) playTimer = setTimeout(advance, FRAME_MILLISECONDS / Number(speed.value));
  playButton.classList.toggle("playing", playing);
  playButton.setAttribute("aria-label", wording(playing ? "page-pause" : "page-play"));
  // Turn off announcements while playing, since a screen reader could not keep up.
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

/** @param {string} place */
function openAt(place) {
  const { index, missingStep: step } = findPlace(place);
  setPlaying(false);
  show(index);
  if (step !== undefined) setText("notice", wording("page-no-step", { step }));
}

function setUpPlayer() {
  slider.max = String(lastIndex);
  previousButton.addEventListener("click", () => pauseAt(current - 1));
  nextButton.addEventListener("click", () => pauseAt(current + 1));
  playButton.addEventListener("click", togglePlaying);
  slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
}
