// Shows the replay page that the engine wrote, with a button that copies a link to its step.
/** @import { Shared } from "./link.js" */
import { copyButton } from "./clipboard.js";
import { fill, make } from "./dom.js";
import { linkTo } from "./link.js";
import { say } from "./words.js";

export class Replay {
  #holder;
  /** @type {HTMLIFrameElement | null} */
  #frame = null;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.#holder = holder;
  }

  /** The step being shown, in the form that `show` takes. */
  get place() {
    return this.#frame?.dataset.place ?? "";
  }

  /**
   * @param {string} page
   * @param {Shared} shared With no place, the page opens at the step that goes wrong, or the first.
   * @param {string} heading
   */
  show(page, shared, heading) {
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: page, title: heading });
    frame.dataset.place = shared.place;
    frame.addEventListener("load", () => fitToContent(frame));
    const link = copyButton(say("copy-link"), () => linkTo({ ...shared, place: this.place }));
    link.title = say("copy-link-tip");
    fill(this.#holder, make("div.bar", make("h2", heading), link), frame);
    this.#frame = frame;
  }

  clear() {
    fill(this.#holder);
    this.#frame = null;
  }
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
