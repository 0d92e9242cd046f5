// Draws a learner's variable beside its correct value, from the data that comparison.rs writes.
/* global element, wording, setText, setVerbatim */
/* exported drawComparison */

/**
 * @typedef {(string | null)[][]} Values A grid's rows. A cell that does not matter is null.
 *
 * @typedef {object} Comparison
 * @property {string} variable
 * @property {string} yours Empty if the program has no such element.
 * @property {string} right
 * @property {[yours: string, right: string] | null} onBoard The same values counted from 1, if the
 *   program counts from 0.
 * @property {[number: number, code: string] | null} line The one that last wrote the variable.
 * @property {[yours: Values, right: Values] | null} grids
 */

/**
 * Draws `grid`, numbered as the board is, and marks the cells in which `other` differs.
 * @param {string} id
 * @param {Values} grid
 * @param {Values} other
 */
function drawGrid(id, grid, other) {
  const table = element(id, HTMLTableElement);
  /** @type {(text: string | number) => HTMLElement} */
  const heading = (text) => Object.assign(document.createElement("th"), { textContent: `${text}` });
  table.insertRow().append(heading(""), ...grid[0].map((_, col) => heading(col + 1)));
  grid.forEach((values, row) => {
    const line = table.insertRow();
    line.append(heading(row + 1));
    values.forEach((value, col) => {
      const twin = other[row]?.[col];
      const cell = line.insertCell();
      cell.textContent = value ?? "·";
      cell.classList.toggle("differs", value !== null && twin !== null && value !== twin);
    });
  });
  table.style.setProperty("--cols", String(grid[0].length));
  table.hidden = false;
}

/** @param {Comparison} comparison */
function drawComparison({ variable, yours, right, onBoard, line, grids }) {
  setText("variable", variable);
  setVerbatim("your-value", yours);
  setVerbatim("right-value", right);
  if (onBoard) {
    const [yoursOnBoard, rightOnBoard] = onBoard.map((it) => it || wording("page-nothing"));
    setText("on-board", wording("page-on-board", { yours: yoursOnBoard, right: rightOnBoard }));
  }
  if (grids) {
    drawGrid("your-grid", grids[0], grids[1]);
    drawGrid("right-grid", grids[1], grids[0]);
  }
  if (line) {
    setText("line-number", wording("page-written-on", { line: line[0] }));
    setText("line-code", line[1]);
    element("line", HTMLElement).hidden = false;
  }
}
