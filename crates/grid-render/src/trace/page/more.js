// Shows a cue when a panel can scroll further down, since many systems hide scroll bars.
/* global wording */
/* exported addMoreCue */

/** @param {HTMLElement} panel */
function addMoreCue(panel) {
  const end = panel.appendChild(document.createElement("div"));
  const cue = panel.appendChild(document.createElement("div"));
  Object.assign(cue, { className: "more", hidden: true, ariaHidden: "true" });
  // The keyboard scrolls the panel itself.
  const button = cue.appendChild(document.createElement("button"));
  Object.assign(button, { textContent: wording("page-more"), tabIndex: -1 });
  button.addEventListener("click", () => panel.scrollBy(0, panel.clientHeight * 0.7));
  const observer = new IntersectionObserver(
    (sightings) => (cue.hidden = Boolean(sightings.at(-1)?.isIntersecting)),
    { root: panel },
  );
  observer.observe(end);
}
