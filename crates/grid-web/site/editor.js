// The code editor, which marks the lines that a report points at.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { say } from "./words.js";

const MARK = Decoration.line({ class: "marked" });
/** Python rejects these look-alike spaces, so the editor makes them visible. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u3000]/;

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();

/** The marks follow their lines through edits. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(marked, { changes, effects, state: { doc } }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return marked.map(changes);
    const known = lines.filter((/** @type {number} */ line) => line >= 1 && line <= doc.lines);
    return Decoration.set(known.map((/** @type {number} */ it) => MARK.range(doc.line(it).from)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {{ onChange: () => void, onSubmit: () => void }} listeners
   */
  constructor(parent, { onChange, onSubmit }) {
    const submit = { key: "Mod-Enter", run: () => (onSubmit(), true) };
    this.#extensions = [
      [lineNumbers(), history(), marks, bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      [pythonLanguage, syntaxHighlighting(classHighlighter)],
      highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
      keymap.of([submit, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ];
    this.#view = new EditorView({ parent });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Replaces the text, as an edit that can be undone. */
  set text(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, effects: markLines.of([]), scrollIntoView: true });
  }

  /**
   * Opens a new document, with the editor's own labels in the reader's language.
   * @param {string} doc
   */
  open(doc) {
    const words = [
      placeholder(say("code-placeholder")),
      EditorView.contentAttributes.of({ "aria-label": say("code") }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions: [this.#extensions, words] }));
  }

  /**
   * Marks `lines`, and scrolls the editor, but not the page, to the first.
   * @param {number[]} lines
   */
  mark(lines) {
    this.#view.dispatch({ effects: markLines.of(lines) });
    if (lines.length === 0) return;
    const { scrollDOM } = this.#view;
    const { top } = this.#view.lineBlockAt(this.#startOf(lines[0]));
    scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} line */
  goTo(line) {
    const anchor = this.#startOf(line);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(line, 1), doc.lines)).from;
  }
}
