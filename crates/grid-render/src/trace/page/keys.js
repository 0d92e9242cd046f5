// Keyboard shortcuts.
/* global lastIndex, current, pauseAt, togglePlaying, isZoomed, pan */
/* exported setUpKeys */

/** @type {Partial<Record<string, () => void>>} */
const KEYS = {
  ArrowLeft: () => pauseAt(current - 1),
  ArrowRight: () => pauseAt(current + 1),
  Home: () => pauseAt(0),
  End: () => pauseAt(lastIndex),
  " ": togglePlaying,
};

/** @type {typeof KEYS} */
const PANNING_KEYS = {
  ArrowUp: () => pan(-1, 0),
  ArrowRight: () => pan(0, 1),
  ArrowDown: () => pan(1, 0),
  ArrowLeft: () => pan(0, -1),
};

/**
 * Space presses a focused button, and the arrows scroll whatever has the focus and is too wide.
 * @param {KeyboardEvent} event
 */
function isForFocus({ key, target }) {
  if (key === " ") return target instanceof HTMLButtonElement;
  if (!key.startsWith("Arrow") || !(target instanceof HTMLElement)) return false;
  return target.scrollWidth > target.clientWidth && getComputedStyle(target).overflowX === "auto";
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (event.shiftKey) return isZoomed ? PANNING_KEYS[event.key] : undefined;
  return isForFocus(event) ? undefined : KEYS[event.key];
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const act = actionOf(event);
  if (!act) return;
  event.preventDefault();
  act();
}

/**
 * A button that kept the focus after a click would take the next Space, which is meant to play.
 * @param {MouseEvent} event
 */
function releaseButton({ detail: clicks }) {
  const { activeElement } = document;
  // A keyboard press has a click count of 0, and keeps the focus.
  if (clicks > 0 && activeElement instanceof HTMLButtonElement) activeElement.blur();
}

function setUpKeys() {
  addEventListener("click", releaseButton);
  addEventListener("keydown", pressKey);
}
