// The site's own messages. The text of reports, errors and replays comes from the engine.
import { FluentBundle, FluentResource } from "@fluent/bundle";

import en from "../locales/en.ftl";
import ko from "../locales/ko.ftl";
import { load, save } from "./storage.js";

/** @type {Record<string, string>} */
const CATALOGUES = { en, ko };

const wanted = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
let bundle = open(wanted.find((code) => code && Object.hasOwn(CATALOGUES, code)) ?? "en");

/** @param {string} code */
function open(code) {
  const opened = new FluentBundle(code, { useIsolating: false });
  opened.addResource(new FluentResource(CATALOGUES[code]));
  return opened;
}

export const language = () => bundle.locales[0];

/** @param {string} code */
export function chooseLanguage(code) {
  bundle = open(code);
  save("language", code);
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values) {
  const pattern = bundle.getMessage(id)?.value;
  // As on the command line, a line break in a catalogue is only a space.
  return pattern ? bundle.formatPattern(pattern, values).replaceAll("\n", " ") : id;
}

/** Translates each element that names a catalogue entry for its text or its label. */
export function translatePage() {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}
