// The page's one state. It is the address, the storage and the language, and no view keeps a copy:
// every change goes through here, and the screen is then drawn from the result.
import { load, onOtherTab, save } from "./storage.js";
import { chooseLanguage } from "./words.js";

/**
 * @typedef {object} Route What the address says.
 * @property {string} puzzle
 * @property {string} view
 * @property {string | null} link Someone's input, packed. It is shown in place of the visitor's own.
 * @property {number} case The index of the case on show.
 * @property {string} place The step, as the replay writes it. If it is empty, the replay chooses.
 */

export const VIEWS = ["judge", "solve", "rules"];
/** Browsers refuse to change the address as often as a held key repeats. */
const ADDRESS_MILLISECONDS = 150;

/** @type {(() => void)[]} */
const watchers = [];
/** @type {Map<string, Route>} Where the visitor last was in each view of each puzzle. */
const lastRoutes = new Map();
let addressWrittenAt = -Infinity;
let addressTimer = 0;

export let route = readAddress();

/** @returns {Route} */
function readAddress() {
  const query = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string) => string | null} A messenger may leave what followed a link on its end. */
  const field = (name) => query.get(name)?.match(/^[\w-]*/)?.[0] ?? null;
  /** @type {(choices: string[], ...wishes: (string | null)[]) => string} */
  const choose = (choices, ...wishes) => wishes.find((it) => it && choices.includes(it)) ?? choices[0];
  const [link, place] = [field("input"), ["step", "part"].filter((name) => field(name))];
  return {
    puzzle: choose(Object.keys(EXAMPLES), field("puzzle"), load("puzzle")),
    view: link === null ? choose(VIEWS, field("view")) : "solve",
    link,
    case: Number(field("case")?.match(/^[1-9]\d{0,5}$/)?.[0] ?? 1) - 1,
    place: place.map((name) => `${name}=${field(name)}`).join("&"),
  };
}

/** @param {Route} target */
export function addressOf({ puzzle, view, link, case: index, place }) {
  // The input goes last, so that its checksum fails if a messenger cuts the link short.
  const fields = [place, index > 0 && `case=${index + 1}`, link !== null && `input=${link}`];
  return `#${[`puzzle=${puzzle}`, `view=${view}`, ...fields].filter(Boolean).join("&")}`;
}

/** @type {(puzzle: string, view: string) => Route} The start of a view, with the visitor's own work. */
export const startOf = (puzzle, view) => ({ puzzle, view, link: null, case: 0, place: "" });

/** @type {(puzzle: string, view: string) => Route} */
export const lastRouteIn = (puzzle, view) => lastRoutes.get(`${puzzle}/${view}`) ?? startOf(puzzle, view);

/**
 * Moves to `target`, so that Back returns from it.
 * @param {Route} target
 */
export function go(target) {
  writeAddress();
  history.pushState(null, "", addressOf(target));
  followAddress();
}

/**
 * Changes the route, and makes no new entry in the browser's history.
 * @param {Partial<Route>} changes
 */
export function amend(changes) {
  route = { ...route, ...changes };
  const wait = addressWrittenAt + ADDRESS_MILLISECONDS - performance.now();
  clearTimeout(addressTimer);
  if (wait > 0) addressTimer = setTimeout(writeAddress, wait);
  else writeAddress();
  announce();
}

function writeAddress() {
  clearTimeout(addressTimer);
  if (location.hash === addressOf(route)) return;
  history.replaceState(null, "", addressOf(route));
  addressWrittenAt = performance.now();
}

export function followAddress() {
  route = readAddress();
  save("puzzle", route.puzzle);
  // An address with no puzzle would mean another one by the time that Back returns to it.
  writeAddress();
  addressWrittenAt = -Infinity;
  announce();
}

/** @type {(kind: string) => string} What the visitor has stored of this `kind`, for the puzzle on show. */
export const stored = (kind) => load(`${kind}/${route.puzzle}`) ?? "";

/** @type {(kind: string, text: string) => void} */
export function store(kind, text) {
  save(`${kind}/${route.puzzle}`, text);
  announce();
}

/** @param {string} code */
export function speak(code) {
  chooseLanguage(code);
  announce();
}

/** @param {() => void} watcher It is called now, and after every change. */
export function watch(watcher) {
  watchers.push(watcher);
  watcher();
}

function announce() {
  lastRoutes.set(`${route.puzzle}/${route.view}`, route);
  for (const watcher of watchers) watcher();
}

addEventListener("hashchange", followAddress);
onOtherTab(announce);
