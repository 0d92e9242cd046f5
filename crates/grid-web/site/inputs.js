// Changes the visitor's input, and sets aside any work of theirs that a change would erase.
import { amend, go, route, startOf, stored } from "./state.js";
import { save } from "./storage.js";

const MOST_SET_ASIDE = 8;

/** @returns {string[]} The inputs that can be brought back, newest first. */
export function inputsSetAside() {
  return JSON.parse(stored("set-aside") || "[]").filter((/** @type {string} */ it) => it !== stored("input"));
}

/** The stored input, unless it is empty, or only an example that the page supplied. */
function ownWork() {
  const isSupplied = stored("supplied") === "true";
  return isSupplied || stored("input").trim() === "" ? [] : [stored("input")];
}

/**
 * @param {string} text
 * @param {boolean} isSupplied
 * @param {string[]} [setAside]
 */
function change(text, isSupplied, setAside) {
  const { puzzle } = route;
  save(`supplied/${puzzle}`, String(isSupplied));
  // The input is saved first, so that it gets the room if the storage is nearly full.
  save(`input/${puzzle}`, text);
  if (setAside) save(`set-aside/${puzzle}`, JSON.stringify(setAside.slice(0, MOST_SET_ASIDE)));
  if (route.view !== "solve" || route.link !== null) go(startOf(puzzle, "solve"));
  else amend({ place: "", case: setAside ? 0 : route.case });
}

/** @param {string} text What the editor holds after a keystroke. */
export function editInput(text) {
  if (route.link === null) change(text, false);
  else replaceInput(text, false);
}

/**
 * @param {string} text
 * @param {boolean} isSupplied Whether the page made it, so that nothing is lost with it.
 */
export function replaceInput(text, isSupplied) {
  change(text, isSupplied, [...ownWork(), ...inputsSetAside()]);
}

/** Brings back the input that was set aside last. Doing it again and again goes through them all. */
export function restoreInput() {
  const [newest, ...older] = inputsSetAside();
  change(newest, false, [...older, ...ownWork()]);
}
