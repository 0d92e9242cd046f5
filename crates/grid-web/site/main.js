// Chooses the puzzle, the view and the language, and keeps the first two in the address.
import { byId, fill } from "./dom.js";
import { notice } from "./notice.js";
import { showLink, showSolveView, storeExample } from "./solve-view.js";
import { load, save } from "./storage.js";
import { chooseLanguage, language, say, translatePage } from "./words.js";

const PUZZLES = Object.keys(EXAMPLES);
const VIEWS = ["judge", "solve", "rules"];

let [puzzle, view] = ["", ""];

/**
 * @param {string[]} choices
 * @param {(string | null)[]} wishes
 */
const choose = (choices, ...wishes) => wishes.find((it) => it && choices.includes(it)) ?? choices[0];

function followAddress() {
  const query = new URLSearchParams(location.hash.slice(1));
  puzzle = choose(PUZZLES, query.get("puzzle"), load("puzzle"));
  view = query.has("input") ? "solve" : choose(VIEWS, query.get("view"));
  save("puzzle", puzzle);
  drawFrame();
  if (query.has("input")) showLink(puzzle, query);
  else showView();
}

/** Draws the parts of the page that surround the views. */
function drawFrame() {
  translatePage();
  for (const link of document.querySelectorAll("a")) {
    const { toPuzzle = puzzle, toView = view } = link.dataset;
    if (!link.dataset.toPuzzle && !link.dataset.toView) continue;
    link.href = `#puzzle=${toPuzzle}&view=${toView}`;
    link.ariaCurrent = String(toPuzzle === puzzle && toView === view);
  }
  for (const element of document.querySelectorAll("[data-puzzle]")) {
    element.toggleAttribute("hidden", element.getAttribute("data-puzzle") !== puzzle);
  }
  for (const id of VIEWS) byId(id, HTMLElement).hidden = id !== view;
  byId("commands", HTMLElement).textContent = ["my.cpp", "Main.java", "my.py --watch"]
    .map((file) => `${puzzle} judge ${file}`)
    .join("\n");
}

async function showView() {
  if (view === "solve") showSolveView(puzzle);
  if (view !== "judge") return;
  // Load lazily: the editor is most of the script, and a visitor who follows a link never needs it.
  const loaded = await import("./judge-view.js").catch(() => null);
  if (loaded) loaded.showJudgeView(puzzle);
  else fill(byId("result", HTMLElement), notice(say("download-failed"), say("download-failed-text")));
}

byId("language", HTMLElement).addEventListener("click", () => {
  chooseLanguage(language() === "ko" ? "en" : "ko");
  drawFrame();
  showView();
});
byId("watch-example", HTMLElement).addEventListener("click", () => storeExample(puzzle));
// Once a link's input is changed, a reload must not bring the old one back.
byId("input-card", HTMLElement).addEventListener("input", leaveLink);
byId("input-card", HTMLElement).addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) leaveLink();
});

function leaveLink() {
  if (location.hash.includes("input=")) history.replaceState(null, "", `#puzzle=${puzzle}&view=solve`);
}

addEventListener("hashchange", followAddress);
followAddress();
