// Changes the visitor's input, and sets aside any work of theirs that a change would erase.
import { amend, go, route, startOf, stored } from "./state.js";
import { isUnsaved, save } from "./storage.js";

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
  if (setAside) saveNewest(`set-aside/${puzzle}`, setAside.slice(0, MOST_SET_ASIDE));
  if (route.view !== "solve" || route.link !== null) go(startOf(puzzle, "solve"));
  else amend({ place: "", case: setAside ? 0 : route.case });
}

/** @type {(key: string, inputs: string[]) => void} Drops the oldest until the storage has room. */
function saveNewest(key, inputs) {
  save(key, JSON.stringify(inputs));
  if (isUnsaved(key) && inputs.length > 1) saveNewest(key, inputs.slice(0, -1));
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
