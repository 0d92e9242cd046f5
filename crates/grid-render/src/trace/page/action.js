// Finds the part of a frame that is worth looking at, for a view too small for the board.
/* global rows, cols, cellsWith */
/* exported actionCentre */

/** @type {(cell: Cell) => Area} */
const areaOf = ([row, col]) => [row, col, 1, 1];

/**
 * The areas in which something happens, the most important first. If nothing happens, the areas
 * where things stand.
 * @param {Frame} frame
 * @returns {Area[]}
 */
function sights({ board, pieces, route, obstacles, outline }) {
  /** @type {(...roles: Role[]) => Area[]} */
  const piecesIn = (...roles) =>
    roles.flatMap((wanted) => pieces.filter(({ role }) => role === wanted).map(({ area }) => area));
  /** @type {(look: Look) => Area[]} */
  const tiles = (look) => cellsWith(board, look).map(areaOf);
  const events = [
    ...piecesIn("active", "gone", "carried"),
    ...obstacles.map(areaOf),
    ...(outline ? [outline] : []),
    ...piecesIn("blocked"),
    ...route.map(areaOf).reverse(),
  ];
  return events.length > 0 ? events : [...tiles("start"), ...piecesIn("still"), ...tiles("goal")];
}

/** @type {(a: Area, b: Area) => Area} */
function enclosing(a, b) {
  const [top, left] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  const [bottom, right] = [Math.max(a[0] + a[2], b[0] + b[2]), Math.max(a[1] + a[3], b[1] + b[3])];
  return [top, left, bottom - top, right - left];
}

/**
 * Where to centre a view of the given size, so that it shows the most important area and as many
 * others as fit.
 * @param {Frame} frame
 * @param {number} viewRows
 * @param {number} viewCols
 * @returns {Cell} Counted from the board's corner, and not always whole.
 */
function actionCentre(frame, viewRows, viewCols) {
  const [first, ...others] = sights(frame);
  const [top, left, height, width] = others.reduce((held, sight) => {
    const both = enclosing(held, sight);
    return both[2] <= viewRows && both[3] <= viewCols ? both : held;
  }, first ?? [0, 0, rows, cols]);
  return [top + height / 2, left + width / 2];
}
