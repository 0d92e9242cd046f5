// The page in a frame of a site, which keeps the frame as tall as the page. The place is in the
// frame's `data-place`, and the frame gets a `placechange` event whenever the page writes it.
/* global replayFrames, lastIndex, element, wrongFrame, tellFrame, placeOf */
/* global current, playback, openAt */
/* exported startEmbedded */

/** Laying out every frame of a long replay would take seconds. */
const MEASURED_FRAMES = 16;
/** About how many characters of room a sentence wastes at the end of its last line. */
const LINE_BREAK_LENGTH = 25;

const cards = element("cards", HTMLElement);

let fittedRoom = "";

/** The indices of the frames whose stories are likely to be the tallest. */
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

/** Makes room for the tallest story, so that the site does not shift from step to step. */
function reserveHeight() {
  cards.style.minHeight = "";
  for (const index of [...wordiestFrames(), current]) {
    tellFrame(index);
    keepHeight();
  }
}

/** Fits the page again if the frame's width or the site's window has changed. */
function fitSite() {
  // The frame's own height is left out, since it only follows the page's.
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
  // The site's window outlives this page, and would keep all of it in memory.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) parent.removeEventListener("resize", fitSite);
  });
  openAt(holder.dataset.place ?? "");
}
