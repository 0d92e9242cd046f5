// The legend, with samples drawn as the board draws them. It lists only what this replay shows.
/* global about, replayFrames, element, wording, hasMoved, changedCells */
/* global CELL, svg, box, drawGround, drawEmblem, drawBody, drawLabel */
/* global drawGhost, drawRoute, drawOutline, drawObstacle, drawChanges */
/* global drawArrow, drawAttempt, drawTurn */
/* exported drawLegend */

/** @type {Area} */
const SAMPLE_AREA = [0, 0, 1, 1];

/** The same for every role, so that the samples differ only in what they explain. */
const sampleLabel =
  about.legend.find(({ symbol, inText }) => symbol.kind === "piece" && inText)?.inText ?? "1";

/** @type {(test: (piece: Piece) => boolean) => Piece | undefined} */
const findPiece = (test) => replayFrames.find(({ pieces }) => pieces.some(test))?.pieces.find(test);

/**
 * @param {LegendEntry} entry
 * @returns {SVGElement[]} Nothing, if no frame has the symbol.
 */
function drawSample({ symbol }) {
  switch (symbol.kind) {
    case "tile": {
      const [tile] = about.tiles.filter(([, look]) => look === symbol.of).sort();
      return tile ? [drawGround(symbol.of, [[0, 0]]), ...drawEmblem(tile, [0, 0])] : [];
    }
    case "piece": {
      const found = findPiece(({ role }) => role === symbol.of);
      if (!found) return [];
      const piece = { ...found, label: found.label && sampleLabel, area: SAMPLE_AREA };
      return [drawBody(piece), drawLabel(piece, false)];
    }
    case "route":
      if (!replayFrames.some(({ route }) => route.length > 0)) return [];
      return [drawRoute([-0.4, 0.4].map((col) => [0, col]))];
    case "outline":
      return replayFrames.some(({ outline }) => outline) ? [drawOutline(SAMPLE_AREA)] : [];
    case "obstacle":
      return replayFrames.some(({ obstacles }) => obstacles.length) ? [drawObstacle([0, 0])] : [];
  }
}

/**
 * @param {SVGElement[]} sample
 * @param {string} meaning
 */
function addToLegend(sample, meaning) {
  if (sample.length === 0) return;
  const viewBox = `-4 -4 ${CELL + 8} ${CELL + 8}`;
  const item = document.createElement("li");
  item.append(svg("svg", { viewBox, "aria-hidden": "true" }, sample), meaning);
  element("legend", HTMLElement).append(item);
}

function drawLegend() {
  for (const entry of about.legend) addToLegend(drawSample(entry), entry.meaning);
  if (findPiece(hasMoved)) {
    /** @type {Piece} */
    const piece = { label: "", area: [0, 1, 1, 1], from: [0, 0], role: "active" };
    addToLegend([drawGhost(piece), drawArrow(piece)], wording("page-came-from"));
  }
  if (replayFrames.some(({ attempts }) => attempts.length > 0)) {
    addToLegend([drawAttempt({ area: [0, -0.5, 1, 1], to: [0, 0.5] })], wording("page-attempt"));
  }
  if (replayFrames.some(({ turned }) => turned)) {
    addToLegend([drawTurn(SAMPLE_AREA)], wording("page-turned"));
  }
  if (replayFrames.some((_, index) => changedCells(index).length > 0)) {
    addToLegend([box("edge", SAMPLE_AREA), drawChanges([[0, 0]])], wording("page-changed"));
  }
}
