// The editor for code and for inputs. Each document that it has shown keeps its own undo history.
/** @import { Extension } from "@codemirror/state" */
/** @import { Place } from "./marks.js" */
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { placeholder, runScopeHandlers } from "@codemirror/view";

import { marks, setMarks } from "./marks.js";

/** Python rejects these look-alike spaces, so the editor makes them visible. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u3000]/;

const words = new Compartment();

export class Editor {
  #view;
  #extensions;
  /** @type {Map<string, EditorState>} The documents that are not on show, by name. */
  #others = new Map();
  #name = "";
  #label = "";

  /**
   * @param {HTMLElement} parent
   * @param {(text: string, isKeystroke: boolean) => void} onEdit It is called for the visitor's edits,
   *   and not for `show`.
   * @param {Extension} [extensions]
   */
  constructor(parent, onEdit, extensions = []) {
    this.#extensions = [
      [extensions, lineNumbers(), history(), marks, words.of([])],
      highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
      keymap.of([...defaultKeymap, ...historyKeymap.map((key) => ({ ...key, scope: "editor page" }))]),
      EditorView.updateListener.of(({ transactions, state }) => {
        const isEdited = transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote));
        const isKeystroke = transactions.some((it) => it.isUserEvent("input.type") || it.isUserEvent("delete"));
        if (isEdited) onEdit(state.doc.toString(), isKeystroke);
      }),
    ];
    this.#view = new EditorView({ parent });
    // A button that replaces the text takes the focus, and undo must work from there too.
    addEventListener("keydown", (event) => {
      const isFree = !event.defaultPrevented && !(event.target instanceof HTMLInputElement);
      if (isFree && parent.offsetParent && runScopeHandlers(this.#view, event, "page")) event.preventDefault();
    });
  }

  /**
   * Shows the document `name`. If it holds other text than `text`, that is replaced as one edit,
   * which can be undone.
   * @param {string} name
   * @param {string} text
   * @param {{ label: string, hint: string }} wording
   */
  show(name, text, { label, hint }) {
    const view = this.#view;
    if (name !== this.#name) {
      this.#others.set(this.#name, view.state);
      view.setState(this.#others.get(name) ?? EditorState.create({ doc: text, extensions: this.#extensions }));
      [this.#name, this.#label, view.scrollDOM.scrollTop] = [name, "", 0];
    }
    if (label !== this.#label) {
      this.#label = label;
      const worded = [placeholder(hint), EditorView.contentAttributes.of({ "aria-label": label })];
      view.dispatch({ effects: words.reconfigure(worded) });
    }
    const [before, after] = [view.state.doc.toString(), withPlainLineEnds(text)];
    if (before === after) return;
    const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
    const changes = difference(before, after);
    view.dispatch({ changes, annotations });
    if (changes.from === 0) view.scrollDOM.scrollTop = 0;
  }

  /** @param {string} name What the document on show is called from now on. */
  rename(name) {
    this.#others.delete(this.#name);
    this.#name = name;
  }

  /** @param {Place[]} places */
  mark(places) {
    this.#view.dispatch({ effects: setMarks.of(places) });
  }

  /** The number that the first marked line has now, unless it is gone. */
  get markedLine() {
    const [mark] = this.#view.state.field(marks);
    return mark ? this.#view.state.doc.lineAt(mark.from).number : null;
  }

  /** Scrolls the editor, but not the page, to the first mark. */
  reveal() {
    const [[mark], { scrollDOM }] = [this.#view.state.field(marks), this.#view];
    if (mark) scrollDOM.scrollTop = this.#view.lineBlockAt(mark.from).top - scrollDOM.clientHeight / 2;
  }

  /** Puts the cursor at the first mark. */
  goToMark() {
    const [mark] = this.#view.state.field(marks);
    if (!mark) return;
    const effects = EditorView.scrollIntoView(mark.from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: mark.from }, effects });
    this.#view.focus();
  }
}

/** @type {(text: string) => string} `text` as the editor holds it. */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * The one change, of whole lines, that makes `before` into `after`. Marks outside it survive.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  const [old, now] = [before, after].map((text) => text.split(/^/m));
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail += 1;
  /** @type {(count: number) => number} */
  const lengthOf = (count) => old.slice(0, count).join("").length;
  return { from: lengthOf(head), to: lengthOf(old.length - tail), insert: now.slice(head, now.length - tail).join("") };
}
