// What the editor adds for Python: colours, and indentation in the code's own style.
import { indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** The indentation under the first unindented line that opens a block. */
const FIRST_INDENTATION = /^[^\s#].*:[ \t]*(?:#.*)?\n+(\t| +)\S/m;

/** Python refuses a mix of tabs and spaces, so the cursor's own line decides between them. */
const ownIndentation = indentUnit.compute(["doc", "selection"], ({ doc, selection }) => {
  const [first] = doc.lineAt(selection.main.head).text;
  const usual = doc.toString().match(FIRST_INDENTATION)?.[1] ?? "    ";
  if (first === "\t") return "\t";
  return first === " " && usual === "\t" ? "    " : usual;
});

export const pythonMode = [
  [pythonLanguage, syntaxHighlighting(classHighlighter), bracketMatching()],
  [indentOnInput(), ownIndentation, keymap.of([indentWithTab])],
];
