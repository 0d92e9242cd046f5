// Puts words on the page, always as text and never as markup.
/* global element, wording */
/* exported setText, setList, setVerbatim */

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
    // A span keeps coordinates such as "(3, 14)" on one line, and a Korean noun with its number.
    text.split(/(\(\d+, \d+\)(?: 칸)?|\d+번 [가-힣]+)/).forEach((part, at) => {
      if (at % 2 === 0) holder.append(part);
      else holder.appendChild(document.createElement("span")).textContent = part;
    });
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
