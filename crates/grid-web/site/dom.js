// Finds and creates elements. Strings are always inserted as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @param {string} selector A tag with any classes, as in `p.note`.
 * @param {Child[]} children Those that are absent are left out.
 */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

/**
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/**
 * A sentence in which backticks mark code.
 * @param {string} selector
 * @param {string} text
 */
export function prose(selector, text) {
  const parts = text.split(/`([^`]+)`/);
  return make(selector, ...parts.map((part, index) => (index % 2 ? make("code", part) : part)));
}

/**
 * Text that keeps its layout, in a box that the keyboard can scroll.
 * @param {string} text
 */
export function verbatim(text) {
  return Object.assign(make("pre", text.trimEnd()), { tabIndex: 0 });
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(label, onClick) {
  const element = make("button", label);
  element.addEventListener("click", onClick);
  return element;
}
