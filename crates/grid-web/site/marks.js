// The places in an editor that a report or an error points at. They follow their text through edits.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @typedef {{ line: number, column?: number }} Place Both count from 1, and a column in characters. */
/** @typedef {{ from: number, to: number, isWord: boolean }} Mark A whole line, or one word of it. */

const LINE = Decoration.line({ class: "marked" });
const WORD = Decoration.mark({ class: "marked-word" });

/** @type {import("@codemirror/state").StateEffectType<Place[]>} */
export const setMarks = StateEffect.define();

/**
 * @param {Place} place
 * @param {import("@codemirror/state").Text} doc
 * @returns {Mark}
 */
function markAt({ line, column }, doc) {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  if (column === undefined) return { from, to, isWord: false };
  const start = [...text].slice(0, column - 1).join("").length;
  const [word] = text.slice(start).match(/^(-?\d+|.?)/u) ?? [""];
  return { from: from + start, to: from + start + word.length, isWord: true };
}

/** One for each place, in order. It is null once its text has been replaced. */
export const marks = StateField.define({
  create: () => /** @type {(Mark | null)[]} */ ([]),
  update(before, { changes, effects, newDoc }) {
    const places = effects.find((effect) => effect.is(setMarks))?.value;
    if (places) return places.map((/** @type {Place} */ place) => markAt(place, newDoc));
    return before.map((mark) => {
      if (!mark || changes.empty) return mark;
      const [from, to] = [changes.mapPos(mark.from, 1), changes.mapPos(mark.to, -1)];
      let isReplaced = false;
      changes.iterChangedRanges((start, end) => (isReplaced ||= start <= mark.from && end >= mark.to));
      return isReplaced ? null : { ...mark, from, to };
    });
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const ranges = state.field(field).flatMap((mark) => {
        if (!mark) return [];
        const line = LINE.range(state.doc.lineAt(mark.from).from);
        return mark.isWord && mark.from < mark.to ? [line, WORD.range(mark.from, mark.to)] : [line];
      });
      return Decoration.set(ranges, true);
    }),
});
