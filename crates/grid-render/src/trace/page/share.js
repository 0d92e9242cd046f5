// Shares the current step: as a link if others could open one, or else as a file.
/* global about, element, wording, setText, placeOf, current, setPlaying */
/* exported setUpSharing */

const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

const isOnTheWeb = location.protocol.startsWith("http") && !THIS_COMPUTER.test(location.hostname);

/** The page as it was written, taken before anything is drawn on it. */
const blankPage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

async function copyLink() {
  history.replaceState(null, "", `#${placeOf(current)}`);
  try {
    await navigator.clipboard.writeText(location.href);
    setText("notice", wording("page-copied"));
  } catch {
    setText("notice", wording("page-not-copied"));
  }
}

function saveCopy() {
  blankPage.dataset.place = placeOf(current);
  // eslint-disable-next-line no-restricted-properties -- This reads markup, and writes none.
  const file = new Blob(["<!doctype html>\n", blankPage.outerHTML], { type: "text/html" });
  const name = `${about.source.replace(/\.\w+$/, "")}-${placeOf(current).replace(/\W/g, "-")}.html`;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setText("notice", wording("page-saved"));
}

function setUpSharing() {
  const button = element("share", HTMLButtonElement);
  button.textContent = wording(isOnTheWeb ? "page-link" : "page-save");
  button.title = wording(isOnTheWeb ? "page-link-tip" : "page-save-tip");
  button.addEventListener("click", () => {
    setPlaying(false);
    if (isOnTheWeb) copyLink();
    else saveCopy();
  });
}
