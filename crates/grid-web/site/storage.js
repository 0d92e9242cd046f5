// What the visitor's browser stores. None of it is sent anywhere.

const PREFIX = "grid-judge/1/";
/** @type {Map<string, string>} Values that the browser refused to store, kept until the page closes. */
const unsaved = new Map();

/** @param {string} key */
export function load(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => void} */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @type {(key: string) => boolean} Whether the storage was full, or turned off, when `key` was saved. */
export const isUnsaved = (key) => unsaved.has(key);

/** @param {() => void} listener It is called when another tab saves something. */
export function onOtherTab(listener) {
  addEventListener("storage", listener);
}

/**
 * Keeps what can be computed again, until this tab is closed or the site is updated.
 * @param {string} key
 * @param {unknown} value
 */
export function cache(key, value) {
  try {
    sessionStorage.removeItem(`${WORKER_URL}/${key}`);
    sessionStorage.setItem(`${WORKER_URL}/${key}`, JSON.stringify(value));
  } catch {
    // It is only missing after a reload.
  }
}

/** @type {(key: string) => unknown} */
export function cached(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`${WORKER_URL}/${key}`) ?? "null");
  } catch {
    return null;
  }
}
