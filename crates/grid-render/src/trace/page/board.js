// Draws a frame on the board.
/* global replayFrames, rows, cols, allCells, tileAt, hasMoved, changedCells */
/* global element, wording */
/* global CELL, group, box, hasGlyph, drawGround, drawEmblem, drawBody, drawLabel */
/* global drawGhost, drawArrow, drawRoute, drawOutline, drawObstacle, drawChanges */
/* exported board, drawFrame */

const board = element("board", SVGSVGElement);

/**
 * @typedef {object} Terrain A board's tiles, in the layers that other things go between.
 * @property {number} index
 * @property {SVGElement} ground
 * @property {SVGElement} emblems
 * @property {SVGElement} hazards
 */

/**
 * Kept while frames share a board, since it is most of the drawing.
 * @type {Terrain | undefined}
 */
let terrain;

/**
 * @param {number} index
 * @returns {Terrain}
 */
function drawTerrain(index) {
  /** @type {Map<Look, Cell[]>} */
  const cellsByLook = new Map();
  const [emblems, hazards] = [group("emblems", []), group("hazards", [])];
  for (const cell of allCells) {
    const tile = tileAt(index, cell);
    const look = tile[1];
    if (!cellsByLook.has(look)) cellsByLook.set(look, []);
    cellsByLook.get(look)?.push(cell);
    (look === "hazard" ? hazards : emblems).append(...drawEmblem(tile, cell));
  }
  const ground = group("tiles", [
    ...Array.from(cellsByLook, ([look, cells]) => drawGround(look, cells)),
    box("gridlines", [0, 0, rows, cols]),
    box("edge", [0, 0, rows, cols]),
  ]);
  return { index, ground, emblems, hazards };
}

/**
 * Tells page.css where `drawing` slides from.
 * @param {Piece} piece
 * @param {SVGElement} drawing
 */
function sliding(piece, drawing) {
  if (!hasMoved(piece)) return drawing;
  const [x, y] = [piece.from[1] - piece.area[1], piece.from[0] - piece.area[0]];
  drawing.classList.add("slides");
  drawing.style.setProperty("--from", `translate(${x * CELL}px, ${y * CELL}px)`);
  return drawing;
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
    return sliding(piece, drawLabel({ ...piece, label }, coversGlyph));
  });
}

/**
 * @param {number} index
 * @param {boolean} animate
 */
function drawFrame(index, animate) {
  const frame = replayFrames[index];
  if (terrain?.index !== frame.board) terrain = drawTerrain(frame.board);
  const moved = frame.pieces.filter(hasMoved);
  const bodies = frame.pieces.map((piece) => sliding(piece, drawBody(piece)));
  board.classList.toggle("animated", animate);
  board.setAttribute("aria-label", wording("page-board", { rows, cols, title: frame.title }));
  board.replaceChildren(
    terrain.ground,
    group("ghosts", moved.map(drawGhost)),
    drawRoute(frame.route),
    group("pieces", bodies),
    terrain.emblems,
    terrain.hazards,
    drawChanges(changedCells(index)),
    ...(frame.outline ? [drawOutline(frame.outline)] : []),
    group("arrows", moved.map(drawArrow)),
    group("labels", drawLabels(frame)),
    group("obstacles", frame.obstacles.map(drawObstacle)),
  );
}
