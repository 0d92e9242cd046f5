// Runs the page inside a site's iframe, which the site keeps as tall as the page. The current place
// (see place.js) is in the iframe's `data-place`, and the iframe gets a `placechange` event
// whenever the page writes it.
/* global replayFrames, lastIndex, element, wrongFrame, tellFrame, placeOf */
/* global current, playback, openAt */
/* exported startEmbedded */

/** Only this many frames are measured, since laying out all of a long replay would take seconds. */
const MEASURED_FRAMES = 16;
/** About how many characters of room a sentence wastes at the end of its last line. */
const LINE_BREAK_LENGTH = 25;

const cards = element("cards", HTMLElement);

let fittedRoom = "";

/** The indices of the frames whose descriptions are likely to be the tallest. */
function wordiestFrames() {
  const lengths = replayFrames.map(
    ({ sentences, status }) =>
      [...sentences, ...status].join("").length + sentences.length * LINE_BREAK_LENGTH,
  );
  const byLength = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]);
  return [...byLength.slice(0, MEASURED_FRAMES), lastIndex, wrongFrame() ?? 0];
}

function keepHeight() {
  cards.style.minHeight = `${Math.ceil(cards.getBoundingClientRect().height)}px`;
}

/** Reserves room for the tallest description, so that the site does not shift between steps. */
function reserveHeight() {
  cards.style.minHeight = "";
  for (const index of [...wordiestFrames(), current]) {
    tellFrame(index);
    keepHeight();
  }
}

/** Refits the page if the iframe's width or the site's window height has changed. */
function fitSite() {
  // The iframe's own height is ignored, since it only follows the page's.
  const room = `${innerWidth} ${parent.innerHeight}`;
  if (room === fittedRoom) return;
  fittedRoom = room;
  document.documentElement.style.setProperty("--window-height", `${parent.innerHeight}px`);
  reserveHeight();
}

/** @param {HTMLElement} holder The site's frame. */
function startEmbedded(holder) {
  fitSite();
  playback.addEventListener("show", () => {
    keepHeight();
    holder.dataset.place = placeOf(current);
    holder.dispatchEvent(new Event("placechange"));
  });
  addEventListener("resize", fitSite);
  parent.addEventListener("resize", fitSite);
  // The site's window outlives this page, and its listener would keep the page in memory.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) parent.removeEventListener("resize", fitSite);
  });
  openAt(holder.dataset.place ?? "");
}
