// Puts words on the page, always as text and never as markup.
/* global element, wording */
/* exported setText, setList, setVerbatim */

/** Phrases to keep on one line: "(3, 14)", "(5 → 3)", and a Korean noun with its number. */
const PHRASE = /(\(\d+(?:,| →) -?\d+\)(?: 칸)?|\d+번 [가-힣]+)/;

/** @type {(text: string) => HTMLElement} */
const unbroken = (text) =>
  Object.assign(document.createElement("span"), { className: "unbroken", textContent: text });

/** @type {(text: string) => HTMLElement} */
const asCode = (text) => Object.assign(document.createElement("code"), { textContent: text });

/**
 * The nodes of a sentence in which backticks mark code.
 * @param {string} text
 */
function sentence(text) {
  /** @type {(words: string) => (Node | string)[]} */
  const phrased = (words) => words.split(PHRASE).map((part, at) => (at % 2 ? unbroken(part) : part));
  return text.split(/`([^`]+)`/).flatMap((part, at) => (at % 2 ? [asCode(part)] : phrased(part)));
}

/** @type {(id: string, text: string) => void} */
const setText = (id, text) => {
  element(id, HTMLElement).textContent = text;
};

/**
 * @param {string} id
 * @param {string[]} texts
 * @param {(text: string) => boolean} isMarked
 */
function setList(id, texts, isMarked = () => false) {
  const list = element(id, HTMLElement);
  list.replaceChildren();
  for (const text of texts) {
    const item = list.appendChild(document.createElement("li"));
    const holder = isMarked(text) ? item.appendChild(document.createElement("mark")) : item;
    holder.append(...sentence(text));
  }
}

/**
 * Shows a program's text as it is, or says that there is none.
 * @param {string} id
 * @param {string} text
 */
function setVerbatim(id, text) {
  const isBlank = text.trim() === "";
  setText(id, isBlank ? wording("page-nothing") : text.trimEnd());
  element(id, HTMLElement).classList.toggle("blank", isBlank);
}
