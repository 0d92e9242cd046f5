// The page in a window of its own: its header, and its place in the address.
/* global about, element, setText, placeOf, current, playback, openAt, setUpSharing, addMoreCue */
/* exported startStandalone */

/** Browsers refuse a page that rewrites its address as often as a held key repeats. */
const ADDRESS_DELAY_MILLISECONDS = 150;

let addressTimer = 0;

function updateAddress() {
  history.replaceState(null, "", `#${placeOf(current)}`);
}

function followAddress() {
  // A copy that was saved for sharing has a place of its own.
  openAt(location.hash.slice(1) || (document.documentElement.dataset.place ?? ""));
  // The address stays as it was given until the reader moves on.
  clearTimeout(addressTimer);
}

function startStandalone() {
  document.title = `${about.source} · ${about.title}`;
  setText("puzzle", about.title);
  setText("source", about.source);
  setText("answer", about.answer);
  playback.addEventListener("show", () => {
    clearTimeout(addressTimer);
    addressTimer = setTimeout(updateAddress, ADDRESS_DELAY_MILLISECONDS);
  });
  setUpSharing();
  for (const id of ["report", "account", "ending", "key"]) addMoreCue(element(id, HTMLElement));
  addEventListener("hashchange", followAddress);
  followAddress();
}
