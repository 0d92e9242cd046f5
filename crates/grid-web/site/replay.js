// Shows the replay page that the engine wrote. Its step follows the address, and the address its step.
import { copyButton } from "./clipboard.js";
import { fill, make } from "./dom.js";
import { pack } from "./link.js";
import { addressOf, amend, route } from "./state.js";
import { say } from "./words.js";

/**
 * @typedef {object} Recording
 * @property {string} page
 * @property {string} input
 * @property {number} case The index of the case that the page shows.
 */

export class Replay {
  #holder;
  /** @type {{ page: string, place: string, frame: HTMLIFrameElement } | null} */
  #shown = null;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.#holder = holder;
    addEventListener("keydown", (event) => this.#passOn(event));
  }

  /**
   * @param {Recording} recording
   * @param {string} heading
   */
  show(recording, heading) {
    const [{ page }, { place }] = [recording, route];
    if (this.#shown?.page === page && this.#shown.place === place) return;
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: page, title: heading });
    const shown = (this.#shown = { page, place, frame });
    frame.dataset.place = place;
    frame.addEventListener("load", () => {
      fitToContent(frame);
      frame.addEventListener("placechange", () => amend({ place: (shown.place = frame.dataset.place ?? "") }));
    });
    fill(this.#holder, make("div.bar", make("h2", heading), linkButton(recording, frame)), frame);
  }

  clear() {
    fill(this.#holder);
    this.#shown = null;
  }

  /** Scrolls the page to the replay, if that is still loading. */
  reveal() {
    const frame = this.#shown?.frame;
    // The page may be too short to scroll so far until the frame has its height.
    frame?.addEventListener("load", () => frame.scrollIntoView({ block: "start" }));
  }

  /**
   * Lets a replay in the window take its keys before it has been clicked.
   * @param {KeyboardEvent} event
   */
  #passOn(event) {
    const { top = Infinity, bottom = 0 } = this.#shown?.frame.getBoundingClientRect() ?? {};
    const keepers = event.key === " " ? "button, summary, input, pre, .cm-editor" : "input, pre, .cm-editor";
    const isForFocus = event.target instanceof Element && event.target.closest(keepers);
    if (isForFocus || top >= innerHeight || bottom <= 0) return;
    const isUnused = this.#shown?.frame.contentWindow?.dispatchEvent(new KeyboardEvent("keydown", event));
    if (!isUnused) event.preventDefault();
  }
}

/**
 * @param {Recording} recording
 * @param {HTMLIFrameElement} frame
 */
function linkButton({ input, case: index }, frame) {
  const shared = { ...route, view: "solve", case: index };
  const address = () => addressOf({ ...shared, place: frame.dataset.place ?? "" });
  const element = copyButton(say("copy-link"), () => new URL(address(), location.href.split("?")[0]).href);
  Object.assign(element, { title: say("copy-link-tip"), disabled: true });
  pack(input).then((link) => {
    shared.link = link;
    element.removeAttribute("disabled");
  });
  return element;
}

/** @param {HTMLIFrameElement} frame */
function fitToContent(frame) {
  const root = frame.contentDocument?.documentElement;
  if (!root) return;
  // Resizing the frame within the callback would change what it observes, which is an error.
  const fit = () => (frame.style.height = `${Math.ceil(root.getBoundingClientRect().height)}px`);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
  fit();
}
