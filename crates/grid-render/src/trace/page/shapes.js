// How each thing looks, for both the board and the legend. Colours are in board.css.
/* global isOnBoard, rows, cols */
/* exported CELL, svg, group, box, centre, hasGlyph, drawGround, drawEmblem, drawBody, drawLabel */
/* exported drawGhost, drawRoute, drawOutline, drawObstacle, drawChanges */

/** A cell's side in SVG units. The paths here and the patterns in page.html are drawn for it. */
const CELL = 40;

const DIAMOND = "M20 1L39 20 20 39 1 20z";
const ARCH = "M4 38V18a16 16 0 0 1 32 0v20z";

/**
 * A shape for each look, so that none is identified by colour alone. Spikes stay at the bottom of
 * their cell, to leave room for a piece's label.
 * @type {Partial<Record<Look, string>>}
 */
const EMBLEMS = {
  hazard: "M8 34.5l4-7.5 4 7.5 4-7.5 4 7.5 4-7.5 4 7.5z",
  reached: "M17 20a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  start: "M4 20a16 16 0 1 0 32 0 16 16 0 1 0-32 0",
  goal: "M12 2h16l10 10v16L28 38H12L2 28V12z",
  item: DIAMOND,
  taken: DIAMOND,
  gate: ARCH,
  "open-gate": ARCH,
  rubble: "M6 33l2-9 8-2 3 11zM22 33l1-7 8-3 3 10zM14 18l2-8 8 1 2 8-6 2zM29 17l1-5 4 2-1 4zM6 16l2-4 3 2-1 4z",
};

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children Strings become text, never markup.
 * @returns {SVGElement}
 */
function svg(tag, attributes, children = []) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) node.append(child);
  return node;
}

/** @type {(name: string, children: Node[]) => SVGElement} */
const group = (name, children) => svg("g", { class: name }, children);

/** @type {(name: string, cell: Cell, children: Node[]) => SVGElement} */
const groupAt = (name, [row, col], children) =>
  svg("g", { class: name, transform: `translate(${col * CELL} ${row * CELL})` }, children);

/** @type {(name: string, area: Area, inset?: number, radius?: number) => SVGElement} */
const box = (name, [row, col, height, width], inset = 0, radius = 0) =>
  svg("rect", {
    class: name,
    x: col * CELL + inset,
    y: row * CELL + inset,
    width: width * CELL - 2 * inset,
    height: height * CELL - 2 * inset,
    rx: radius,
  });

/** @type {(cell: Cell) => [x: number, y: number]} */
const centre = ([row, col]) => [(col + 0.5) * CELL, (row + 0.5) * CELL];

/** @type {(name: string, cells: Cell[], shape: string) => SVGElement} */
const stamp = (name, cells, shape) =>
  svg("path", {
    class: name,
    d: cells.map(([row, col]) => `M${col * CELL} ${row * CELL}${shape}`).join(""),
  });

/**
 * Only letters and digits are drawn. Punctuation is just the text trace's substitute for a shape.
 * @type {(tile: Tile) => boolean}
 */
const hasGlyph = ([glyph]) => /[a-z0-9]/i.test(glyph);

/** @type {(look: Look, cells: Cell[]) => SVGElement} */
const drawGround = (look, cells) => stamp(`ground ${look}`, cells, "h40v40h-40z");

/** @type {(cells: Cell[]) => SVGElement} */
const drawChanges = (cells) => stamp("changed", cells, "m30 0h10v10z");

/** @type {(area: Area) => SVGElement} */
const drawOutline = (area) => group("outline", [box("halo", area, 0, 3), box("line", area, 0, 3)]);

/** @type {(move: Move) => SVGElement} */
const drawGhost = ({ from, area }) => box("ghost", [...from, area[2], area[3]], 4, 6);

/**
 * A tile's shape and glyph, or nothing if it has neither.
 * @param {Tile} tile
 * @param {Cell} cell
 */
function drawEmblem(tile, cell) {
  const [glyph, look] = tile;
  const parts = [];
  if (EMBLEMS[look]) parts.push(svg("path", { d: EMBLEMS[look] }));
  if (hasGlyph(tile)) parts.push(svg("text", { x: CELL / 2, y: CELL / 2 }, [glyph]));
  return parts.length > 0 ? [groupAt(`emblem ${look}`, cell, parts)] : [];
}

/**
 * A piece without a label is a marker: a ring around what is there.
 * @param {Piece} piece
 */
function drawBody({ label, area, role }) {
  return label ? box(`piece ${role}`, area, 2.5, 7) : box("marker", area, -4, CELL);
}

/**
 * @param {Piece} piece
 * @param {boolean} asTag Makes it small and puts it in a corner, clear of a glyph in the cell.
 */
function drawLabel({ label, area: [row, col, height, width], role }, asTag) {
  const [x, y] = centre([row + Math.floor((height - 1) / 2), col + (width - 1) / 2]);
  const size = Math.min(asTag ? 12 : 16, (width * CELL) / Math.max(label.length, 1));
  const place = { x: x + (asTag ? 12 : 0), y: y - (asTag ? 15 : 1.5), "font-size": size };
  return svg("text", { class: `label ${role}`, ...place }, [label]);
}

/**
 * A line with a chevron for each move.
 * @param {Cell[]} route
 */
function drawRoute(route) {
  const points = route.map(centre);
  const chevrons = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const [dx, dy] = [Math.sign(x - fromX) * 6, Math.sign(y - fromY) * 6];
    const [tipX, tipY] = [(x + fromX + dx) / 2, (y + fromY + dy) / 2];
    return `M${tipX - dx - dy} ${tipY - dy - dx}L${tipX} ${tipY}l${dy - dx} ${dx - dy}`;
  });
  return group("route", [
    svg("polyline", { points: points.join(" "), pathLength: 1 }),
    svg("path", { d: chevrons.join("") }),
  ]);
}

/**
 * A frame with a warning badge. Off the board, it is a slab along the edge.
 * @param {Cell} cell
 */
function drawObstacle(cell) {
  const SLAB = 0.25;
  /** @type {(at: number, count: number) => [start: number, length: number]} */
  const span = (at, count) => (at < 0 ? [-SLAB, SLAB] : [at, at < count ? 1 : SLAB]);
  const [[top, height], [left, width]] = [span(cell[0], rows), span(cell[1], cols)];
  if (!isOnBoard(cell)) return group("obstacle", [box("slab", [top, left, height, width], 0, 3)]);
  const badge = [svg("circle", { r: 8 }), svg("path", { d: "M0-4v4M0 4v.1" })];
  return group("obstacle", [
    box("frame", [top, left, height, width], 0, 3),
    groupAt("badge", [top + 0.1, left + 0.1], badge),
  ]);
}
