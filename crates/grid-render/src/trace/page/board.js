// Draws a frame on the board.
/* global replayFrames, rows, cols, allCells, tileAt, cellsWith, isIn, hasMoved, changedCells */
/* global element, wording */
/* global CELL, group, box, hasGlyph, drawGround, drawEmblem, drawBody, drawLabel, drawGhost */
/* global drawRoute, drawOutline, drawObstacle, drawChanges, drawArrow, drawAttempt, drawTurn */
/* exported board, drawFrame */

const board = element("board", SVGSVGElement);

/**
 * @typedef {object} Terrain Some of a board's tiles, in the layers that other things go between.
 * @property {SVGElement} ground
 * @property {SVGElement} emblems
 * @property {SVGElement} hazards
 */

/**
 * The tiles that do not rotate. They are most of the drawing, so frames reuse them when possible.
 * @type {{ key: string, terrain: Terrain } | undefined}
 */
let kept;

/**
 * The tiles of `area` on a board, except those in `hole`.
 * @param {number} index
 * @param {Area} area
 * @param {Area | null} hole
 * @returns {Terrain}
 */
function drawTerrain(index, area, hole) {
  /** @type {Map<Look, Cell[]>} */
  const cellsByLook = new Map();
  const [emblems, hazards] = [group("emblems", []), group("hazards", [])];
  for (const cell of allCells.filter((it) => isIn(area, it) && !(hole && isIn(hole, it)))) {
    const tile = tileAt(index, cell);
    const look = tile[1];
    if (!cellsByLook.has(look)) cellsByLook.set(look, []);
    cellsByLook.get(look)?.push(cell);
    (look === "hazard" ? hazards : emblems).append(...drawEmblem(tile, cell));
  }
  const ground = group("tiles", [
    ...Array.from(cellsByLook, ([look, cells]) => drawGround(look, cells)),
    box("gridlines", area),
    box("edge", area),
  ]);
  return { ground, emblems, hazards };
}

/** @param {Frame} frame */
function fixedTerrain({ board: index, turned }) {
  const key = `${index} ${turned}`;
  if (kept?.key !== key) kept = { key, terrain: drawTerrain(index, [0, 0, rows, cols], turned) };
  return kept.terrain;
}

/**
 * Tells board.css that `drawings` turn with `square`.
 * @param {Area} square
 * @param {SVGElement[]} drawings
 */
function turning([row, col, side], drawings) {
  const turner = group("turns", drawings);
  turner.style.transformOrigin = `${(col + side / 2) * CELL}px ${(row + side / 2) * CELL}px`;
  return turner;
}

/**
 * Tells board.css how the `drawing` of a piece gets to its place.
 * @param {Frame} frame
 * @param {Piece} piece
 * @param {SVGElement} drawing
 */
function arriving({ turned }, piece, drawing) {
  if (turned && isIn(turned, piece.area)) return turning(turned, [drawing]);
  if (!hasMoved(piece)) return drawing;
  const [x, y] = [piece.from[1] - piece.area[1], piece.from[0] - piece.area[0]];
  drawing.classList.add("slides");
  drawing.style.setProperty("--from", `translate(${x * CELL}px, ${y * CELL}px)`);
  return drawing;
}

/**
 * The goals that a rotation has moved. Their moves are drawn like those of pieces.
 * @param {Frame} frame
 * @returns {Move[]}
 */
function turnedGoals({ board: index, turned }) {
  if (!turned) return [];
  const [top, left, side] = turned;
  return cellsWith(index, "goal")
    .filter((cell) => isIn(turned, cell))
    .map(([row, col]) => ({
      area: [row, col, 1, 1],
      from: [top + side - 1 - (col - left), left + (row - top)],
    }));
}

/**
 * Pieces in the same place share the top one's label, or a count if their labels differ.
 * @param {Frame} frame
 */
function drawLabels(frame) {
  /** @type {Map<string, Piece[]>} */
  const stacks = new Map();
  for (const piece of frame.pieces.filter(({ label }) => label)) {
    const place = piece.area.join();
    stacks.set(place, [piece, ...(stacks.get(place) ?? [])]);
  }
  return Array.from(stacks.values(), ([piece, ...others]) => {
    const isShared = others.every(({ label }) => label === piece.label);
    const label = isShared ? piece.label : `×${others.length + 1}`;
    const coversGlyph = hasGlyph(tileAt(frame.board, [piece.area[0], piece.area[1]]));
    return arriving(frame, piece, drawLabel({ ...piece, label }, coversGlyph));
  });
}

/**
 * @param {number} index
 * @param {boolean} animate
 */
function drawFrame(index, animate) {
  const frame = replayFrames[index];
  const { turned, outline } = frame;
  const fixed = fixedTerrain(frame);
  const turnedTiles = turned && drawTerrain(frame.board, turned, null);
  /** @type {(name: keyof Terrain) => SVGElement[]} */
  const layer = (name) =>
    turnedTiles ? [fixed[name], turning(turned, [turnedTiles[name]])] : [fixed[name]];
  const moved = frame.pieces.filter(hasMoved);
  const goals = turnedGoals(frame).filter(hasMoved);
  const bodies = frame.pieces.map((piece) => arriving(frame, piece, drawBody(piece)));
  board.classList.toggle("animated", animate);
  board.setAttribute("aria-label", wording("page-board", { rows, cols, title: frame.title }));
  board.replaceChildren(
    ...layer("ground"),
    group("ghosts", [...moved.map(drawGhost), group("of-goal", goals.map(drawGhost))]),
    drawRoute(frame.route),
    group("pieces", bodies),
    ...layer("emblems"),
    ...layer("hazards"),
    drawChanges(changedCells(index)),
    ...(outline ? [drawOutline(outline)] : []),
    ...(turned ? [drawTurn(turned)] : []),
    group("arrows", [...moved.map(drawArrow), group("of-goal", goals.map(drawArrow))]),
    group("labels", drawLabels(frame)),
    group("obstacles", frame.obstacles.map(drawObstacle)),
    group("arrows", frame.attempts.map(drawAttempt)),
  );
}
