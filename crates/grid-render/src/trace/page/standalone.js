// Runs the page in its own window: fills in the header, and keeps the current step in the URL.
/* global about, element, setText, placeOf, current, playback, openAt, setUpSharing, addMoreCue */
/* exported startStandalone */

/** URL updates are delayed, since browsers reject them at the rate at which a held key repeats. */
const ADDRESS_DELAY_MILLISECONDS = 150;

let addressTimer = 0;

function updateAddress() {
  history.replaceState(null, "", `#${placeOf(current)}`);
}

function followAddress() {
  // A copy that was saved for sharing stores its starting place in `data-place`.
  openAt(location.hash.slice(1) || (document.documentElement.dataset.place ?? ""));
  // Leave the URL as it was given until the reader moves to another frame.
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
