// The page in a window of its own: its header, and its place in the address.
/* global about, element, wording, setText, placeOf, current, playback, setPlaying, openAt */
/* exported startStandalone */

/** Browsers refuse a page that rewrites its address as often as a held key repeats. */
const ADDRESS_DELAY_MILLISECONDS = 150;

const link = element("link", HTMLAnchorElement);

let addressTimer = 0;

function updateAddress() {
  history.replaceState(null, "", link.hash);
}

function followAddress() {
  openAt(location.hash.slice(1));
  // The address stays as it was given until the reader moves on.
  clearTimeout(addressTimer);
}

/** @param {MouseEvent} event */
async function copyLink(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  setPlaying(false);
  updateAddress();
  try {
    await navigator.clipboard.writeText(link.href);
    setText("notice", wording("page-copied"));
  } catch {
    setText("notice", wording("page-not-copied"));
  }
}

function startStandalone() {
  document.title = `${about.source} · ${about.title}`;
  setText("puzzle", about.title);
  setText("source", about.source);
  setText("answer", about.answer);
  playback.addEventListener("show", () => {
    link.hash = placeOf(current);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(updateAddress, ADDRESS_DELAY_MILLISECONDS);
  });
  link.addEventListener("click", copyLink);
  addEventListener("hashchange", followAddress);
  followAddress();
}
