// Fits the board and its row and column numbers into the room there is, or zooms in on a part.
/* global replayFrames, rows, cols, element, isOnBoard, CELL, board, actionCentre */
/* exported setUpViewport, fitBoard, followAction, isZoomed, pan */

/** Sizes in CSS pixels. In a cell smaller than `readableCell`, a wall's number is under 13px. */
const PIXELS = { ruler: 24, largestCell: 104, numberedCell: 18, readableCell: 32, zoomedCell: 38 };
const PAN_CELLS = 3;

const boardPane = element("viewport", HTMLElement);
const sheet = element("sheet", HTMLElement);
const zoomButton = element("zoom", HTMLButtonElement);

/** The room around the board, in cells, for what sticks out of it. */
const margin = replayFrames.every(({ obstacles }) => obstacles.every(isOnBoard)) ? 0.2 : 0.36;

let isZoomed = false;
let cellPixels = 0;
let followed = replayFrames[0];

function fitBoard() {
  // Unlike its client size, this does not change when zooming brings scroll bars.
  const { width, height } = boardPane.getBoundingClientRect();
  // The size is 0 if a site loads this page in a hidden iframe.
  if (width === 0) return;
  const fitting = Math.min(
    (width - PIXELS.ruler) / (cols + 2 * margin),
    (height - PIXELS.ruler) / (rows + 2 * margin),
    PIXELS.largestCell,
  );
  zoomButton.hidden = fitting >= PIXELS.readableCell;
  isZoomed &&= !zoomButton.hidden;
  zoomButton.setAttribute("aria-pressed", String(isZoomed));
  boardPane.classList.toggle("zoomed", isZoomed);
  if (isZoomed) boardPane.tabIndex = 0;
  else boardPane.removeAttribute("tabindex");
  cellPixels = isZoomed ? PIXELS.zoomedCell : fitting;
  sheet.style.setProperty("--cell", `${cellPixels}px`);
  sheet.classList.toggle("small", cellPixels < PIXELS.numberedCell);
  sheet.classList.toggle("tiny", cellPixels * 5 < PIXELS.numberedCell);
  scrollToAction();
}

function scrollToAction() {
  if (!isZoomed) return;
  const { clientHeight: height, clientWidth: width } = boardPane;
  // Half a cell is kept clear on each side, for the arrows.
  const [viewRows, viewCols] = [height, width].map((it) => (it - PIXELS.ruler) / cellPixels - 1);
  const middle = actionCentre(followed, viewRows, viewCols);
  const [y, x] = middle.map((at) => PIXELS.ruler / 2 + (margin + at) * cellPixels);
  boardPane.scrollTo(x - width / 2, y - height / 2);
}

/**
 * Keeps what happens in `frame` in view while zoomed in.
 * @param {Frame} frame
 */
function followAction(frame) {
  followed = frame;
  scrollToAction();
}

/** @type {(down: number, right: number) => void} */
const pan = (down, right) =>
  boardPane.scrollBy(right * PAN_CELLS * cellPixels, down * PAN_CELLS * cellPixels);

/**
 * @param {string} id
 * @param {number} count
 */
function numberRuler(id, count) {
  const ruler = element(id, HTMLElement);
  for (let number = 1; number <= count; number++) {
    ruler.appendChild(document.createElement("span")).textContent = String(number);
  }
}

function setUpViewport() {
  const viewBox = [-margin, -margin, cols + 2 * margin, rows + 2 * margin];
  board.setAttribute("viewBox", viewBox.map((cells) => cells * CELL).join(" "));
  const lengths = { ruler: `${PIXELS.ruler}px`, "largest-cell": `${PIXELS.largestCell}px` };
  for (const [name, size] of Object.entries({ rows, cols, margin, ...lengths })) {
    boardPane.style.setProperty(`--${name}`, String(size));
  }
  numberRuler("row-numbers", rows);
  numberRuler("column-numbers", cols);
  zoomButton.addEventListener("click", () => {
    isZoomed = !isZoomed;
    fitBoard();
  });
  // Wait for the next frame: fitting may show the zoom button, which resizes the viewport again.
  new ResizeObserver(() => requestAnimationFrame(fitBoard)).observe(boardPane);
}
