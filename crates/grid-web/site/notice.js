// Boxes that say why there is no result.
/** @import { Child } from "./dom.js" */
import { button, byId, make, prose } from "./dom.js";
import { Unanswered } from "./engine.js";
import { say } from "./words.js";

/**
 * A notice of a problem that is not a verdict on the visitor's work.
 * @param {string} heading
 * @param {string} text
 * @param {Child[]} more
 */
export function notice(heading, text, ...more) {
  return make("div.notice", make("h3", heading), prose("p", text), ...more);
}

/** A button for a notice that recommends the installed commands. */
export function howToInstall() {
  return button(say("how-to-install"), () => byId("elsewhere", HTMLElement).scrollIntoView());
}

/**
 * What to show for a job that threw `error`. Nothing is shown for a job that was stopped.
 * @param {unknown} error
 */
export function noticeOf(error) {
  if (!(error instanceof Unanswered)) throw error;
  switch (error.kind) {
    case "stopped":
      return null;
    case "refusal":
      return make("div.refusal", make("h3", say("refused")), prose("pre", error.message));
    case "download":
      return notice(say("download-failed"), say("download-failed-text"));
    default:
      return notice(say("browser-limit"), say("browser-limit-memory"), howToInstall());
  }
}
