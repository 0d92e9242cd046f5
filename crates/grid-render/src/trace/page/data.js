// The replay's data, as html.rs writes it. The page's scripts are joined into one, so they share a
// scope; their `global` and `exported` comments list what each uses and defines.
/* exported about, replayFrames, lastIndex, firstStep, lastStep, rows, cols, allCells */
/* exported element, wording, tileAt, cellsWith, isIn, isOnBoard, hasMoved, changedCells, framesOf */

/**
 * @typedef {[row: number, col: number]} Cell Counted from 0.
 * @typedef {[row: number, col: number, height: number, width: number]} Area
 * @typedef {"floor" | "reached" | "wall" | "hazard" | "start" | "goal" | "item" | "taken" | "gate"
 *   | "open-gate" | "rubble"} Look
 * @typedef {"still" | "active" | "carried" | "blocked" | "gone"} Role
 * @typedef {[glyph: string, look: Look]} Tile
 * @typedef {{ area: Area, from: Cell }} Move Where something is, and where its corner was.
 * @typedef {Move & { label: string, role: Role }} Piece
 * @typedef {{ area: Area, to: Cell }} Attempt Where a piece is, and where its corner would go.
 * @typedef {{ kind: "tile", of: Look } | { kind: "piece", of: Role }
 *   | { kind: "route" | "outline" | "obstacle" }} LegendSymbol
 * @typedef {{ symbol: LegendSymbol, inText: string, meaning: string }} LegendEntry
 */

/**
 * @typedef {object} Frame One picture. A step may have several.
 * @property {number} step
 * @property {string} title
 * @property {string[]} sentences
 * @property {number} board An index into `boards`.
 * @property {Piece[]} pieces
 * @property {Cell[]} route
 * @property {Area | null} outline
 * @property {Area | null} turned A square that has just made a quarter turn clockwise.
 * @property {Attempt[]} attempts
 * @property {Cell[]} obstacles They may lie just off the board.
 * @property {string[]} status
 */

/**
 * @typedef {object} About
 * @property {string} title
 * @property {string} source The input's file name.
 * @property {LegendEntry[]} legend
 * @property {Tile[]} tiles A board's characters, from `A` on, index this.
 * @property {string} answer
 * @property {string[]} ending
 * @property {JudgeReport | null} report Only the page of a counterexample has one.
 * @property {Record<string, string>} labels By id, with a `{name}` for each value.
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @type {{ about: About, boards: string[][], frames: Frame[] }} */
const replay = JSON.parse(element("replay", HTMLScriptElement).text);
const { about, boards, frames: replayFrames } = replay;
const lastIndex = replayFrames.length - 1;
const [firstStep, lastStep] = [replayFrames[0].step, replayFrames[lastIndex].step];
const rows = boards[0].length;
const cols = boards[0][0].length;

/**
 * The label `id` in the page's language.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
const wording = (id, values = {}) =>
  about.labels[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {(board: number, cell: Cell) => Tile} */
const tileAt = (board, [row, col]) =>
  about.tiles[boards[board][row].charCodeAt(col) - "A".charCodeAt(0)];

/** @type {(area: Area, cell: Cell | Area) => boolean} */
const isIn = ([top, left, height, width], [row, col]) =>
  row >= top && row < top + height && col >= left && col < left + width;

/** @type {(cell: Cell) => boolean} */
const isOnBoard = (cell) => isIn([0, 0, rows, cols], cell);

/** @type {(move: Move) => boolean} */
const hasMoved = ({ area, from }) => area[0] !== from[0] || area[1] !== from[1];

/** @type {Cell[]} */
const allCells = Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);

/** @type {(board: number, look: Look) => Cell[]} */
const cellsWith = (board, look) => allCells.filter((cell) => tileAt(board, cell)[1] === look);

/**
 * The cells whose tiles differ from the previous frame's. A rotation is left out, since it has its
 * own marks, and so is a cell that was rubble, which was floor already.
 * @param {number} index
 */
function changedCells(index) {
  const { board: now, turned } = replayFrames[index];
  const before = replayFrames[Math.max(index - 1, 0)].board;
  if (before === now) return [];
  return allCells.filter((cell) => {
    const tile = tileAt(before, cell);
    return tile !== tileAt(now, cell) && tile[1] !== "rubble" && !(turned && isIn(turned, cell));
  });
}

/** @type {(step: number) => { first: number, count: number }} */
const framesOf = (step) => ({
  first: replayFrames.findIndex((frame) => frame.step === step),
  count: replayFrames.filter((frame) => frame.step === step).length,
});
