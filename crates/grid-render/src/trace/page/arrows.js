// Draws the arrows for a move, a blocked move and a rotation.
/* global CELL, svg, group, centre */
/* exported drawArrow, drawAttempt, drawTurn */

/**
 * Draws `d`, a path that points right from the origin, at a point and turned by an angle.
 * @param {string} name
 * @param {string} d
 * @param {[x: number, y: number]} point
 * @param {number} radians
 */
function placeArrow(name, d, [x, y], radians) {
  const transform = `translate(${x} ${y}) rotate(${(radians * 180) / Math.PI})`;
  return svg("g", { class: name, transform }, [
    svg("path", { class: "halo", d }),
    svg("path", { class: "line", d }),
  ]);
}

/** @type {(x: number, y: number, heading: number) => string} */
const arrowhead = (x, y, heading) =>
  [heading - 0.7, heading + 0.7]
    .map((angle) => `M${x} ${y}l${-6 * Math.cos(angle)} ${-6 * Math.sin(angle)}`)
    .join("");

/**
 * The middle of the side of `area` that faces a direction, or its centre if the direction is zero.
 * @type {(area: Area, down: number, right: number) => [x: number, y: number]}
 */
const middleOfSide = ([row, col, height, width], down, right) =>
  centre([row + ((height - 1) * (1 + down)) / 2, col + ((width - 1) * (1 + right)) / 2]);

/**
 * A step of one cell is a short arrow over the piece's trailing edge, since a large piece covers
 * most of its old place. A longer move is an arc from the old place.
 * @param {Move} move
 */
function drawArrow({ from, area: [row, col, height, width] }) {
  const [down, right] = [row - from[0], col - from[1]];
  const distance = Math.hypot(down, right) * CELL;
  const isStep = distance === CELL;
  const [tail, tip] = isStep ? [11, 26] : [9, distance - 15];
  const bend = isStep ? 0 : -tip / 5;
  const shaft = `M${tail} 0Q${(tail + tip) / 2} ${bend} ${tip} 0`;
  const d = shaft + arrowhead(tip, 0, Math.atan2(-bend, (tip - tail) / 2));
  /** @type {Area} */
  const before = [...from, height, width];
  const start = isStep ? middleOfSide(before, -down, -right) : middleOfSide(before, 0, 0);
  return placeArrow("arrow", d, start, Math.atan2(down, right));
}

/**
 * A short arrow that runs into a bar, over the piece's leading edge.
 * @param {Attempt} attempt
 */
function drawAttempt({ area, to }) {
  const [down, right] = [to[0] - area[0], to[1] - area[1]];
  const d = `M13 0H23${arrowhead(23, 0, 0)}M26-6v12`;
  return placeArrow("attempt", d, middleOfSide(area, down, right), Math.atan2(down, right));
}

/**
 * An arrow that bends clockwise round each corner of a square.
 * @param {Area} square
 */
function drawTurn([row, col, side]) {
  const reach = (side * CELL) / 2;
  const [inner, outer] = [reach - 13, reach + 1];
  const bend = `M${inner} ${-outer}Q${outer} ${-outer} ${outer} ${-inner + 3}`;
  const d = bend + arrowhead(outer, -inner + 3, Math.PI / 2);
  const middle = middleOfSide([row, col, side, side], 0, 0);
  const corners = [0, 1, 2, 3].map((turns) => placeArrow("bend", d, middle, (turns * Math.PI) / 2));
  return group("turn", corners);
}
