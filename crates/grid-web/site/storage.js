// What the visitor's browser stores between visits. None of it is sent anywhere.

const PREFIX = "grid-judge/1/";
/** Values that the browser refused to store, kept in memory until the page closes. */
const unsaved = new Map();

/** @param {string} key */
export function load(key) {
  try {
    return /** @type {string | null} */ (unsaved.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser stored the value. Its storage may be full, or turned off.
 * @param {string} key
 * @param {string} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {(key: string) => void} listener It is told of each key that another tab saves. */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
