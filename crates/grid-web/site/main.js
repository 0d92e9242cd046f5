// Draws the parts of the page that surround the views, and loads each view when it is first needed.
import { byId, fill } from "./dom.js";
import { replaceInput } from "./inputs.js";
import { installation } from "./installation.js";
import { addressOf, followAddress, lastRouteIn, route, speak, VIEWS, watch } from "./state.js";
import { language, say, translatePage } from "./words.js";

/** @type {Record<string, () => Promise<unknown>>} They have the editor, which is most of the script. */
const SCRIPTS = { judge: () => import("./judge-view.js"), solve: () => import("./solve-view.js") };

/** The puzzle and the language that the page is worded for. */
let wordedFor = "";

function draw() {
  const { puzzle, view } = route;
  for (const link of document.querySelectorAll("a")) {
    const { toPuzzle = puzzle, toView = view } = link.dataset;
    if (!link.dataset.toPuzzle && !link.dataset.toView) continue;
    link.href = addressOf(lastRouteIn(toPuzzle, toView));
    link.ariaCurrent = String(toPuzzle === puzzle && toView === view);
  }
  for (const id of VIEWS) byId(id, HTMLElement).hidden = id !== view;
  SCRIPTS[view]?.().catch(() => (byId("not-loaded", HTMLElement).hidden = false));
  if (wordedFor === `${puzzle} ${language()}`) return;
  wordedFor = `${puzzle} ${language()}`;
  translatePage();
  for (const element of document.querySelectorAll("[data-puzzle]")) {
    element.toggleAttribute("hidden", element.getAttribute("data-puzzle") !== puzzle);
  }
  fill(byId("installation", HTMLElement), installation(say("elsewhere-text")));
}

byId("language", HTMLElement).addEventListener("click", () => speak(language() === "ko" ? "en" : "ko"));
byId("watch-example", HTMLElement).addEventListener("click", () => replaceInput(EXAMPLES[route.puzzle].input, true));
followAddress();
watch(draw);
