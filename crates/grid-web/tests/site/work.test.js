// The visitor's work is never lost, and the address, the storage and the screen always agree.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { LAPTOP, PHONE } from "../browser.js";
import { editor, fixture, holds, host, openFile, paste, replay, secondTab, sees, storedText, visit } from "./visit.js";

const SOLVE = "#puzzle=moon-keys&view=solve";
const [MINE, THEIRS, EXAMPLE] = ["1 3\n0.1", "1 6\na0.A.1", fixture("moon-keys/example.in")];
const LINK = `${SOLVE}&step=1&input=${deflateSync(THEIRS).toString("base64url")}`;

const answers = (page, answer) => sees(page, "#solve[aria-busy=false] .answer", new RegExp(`^${answer}$`));
const isAtStep = (page, step) => sees(replay(page), "#position", `Step ${step} of`);
/** Firefox's driver waits in vain for a page to load after these, so the page makes them itself. */
const travel = (page, entries) => page.evaluate((count) => history.go(count), entries);

const undo = (page) => page.keyboard.press("ControlOrMeta+z");

test("Back from a link gives the visitor's own input, and an edit of the link erases nothing", () =>
  visit(SOLVE, async (page) => {
    await paste(page, MINE);
    await page.goto(host.url + LINK);
    await answers(page, 6);
    await travel(page, -1);
    await holds(page, MINE);
    await answers(page, 2);
    await travel(page, 1);
    await holds(page, THEIRS);

    await editor(page).focus();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("\n// ok");
    await page.reload();
    await holds(page, `${THEIRS}\n// ok`);
    await page.click("#restore-input");
    await holds(page, MINE);
    await travel(page, -1);
    await holds(page, THEIRS);
  }));

test("whatever replaces an input can be undone, even after a reload", () =>
  visit(SOLVE, async (page) => {
    await paste(page, MINE);
    const fromRules = () => page.click("[data-to-view=rules]").then(() => page.click("#watch-example"));
    const fromFile = () => openFile(page, "input", "a.txt", Buffer.from(THEIRS));
    for (const replace of [() => page.click("#example-input"), () => page.click("[value=small]"), fromRules, fromFile]) {
      await replace();
      await page.locator("#set-aside").waitFor();
      await page.click("#language");
      await undo(page);
      await holds(page, MINE);
      assert.equal(await storedText(page, "input/moon-keys"), MINE);
    }
    await page.click("#example-input");
    await page.reload();
    await holds(page, EXAMPLE);
    await page.click("#restore-input");
    await holds(page, MINE);
  }));

test("each puzzle's code and input has its own undo, which outlives a change of language", () =>
  visit("", async (page) => {
    for (const view of ["judge", "solve"]) {
      await page.click(`[data-to-view=${view}]`);
      for (const puzzle of ["knights", "moon-keys"]) {
        await page.click(`[data-to-puzzle=${puzzle}]`);
        await holds(page, "");
        await paste(page, puzzle);
      }
      await page.click("#language");
      await undo(page);
      await undo(page);
      await holds(page, "");
      await page.click("[data-to-puzzle=knights]");
      await holds(page, "knights");
      await undo(page);
      await holds(page, "");
    }
  }));

test("a linked input outlives a cancelled or refused file, and a visit to another puzzle", () =>
  visit(LINK, async (page) => {
    await isAtStep(page, 1);
    await openFile(page, "input");
    await openFile(page, "input", "big.txt", Buffer.alloc(2 ** 21 + 1));
    await sees(page, "#input-refusal", "big.txt is larger");
    await answers(page, 6);
    await page.click("[data-to-puzzle=knights]");
    await holds(page, "");
    await page.click("[data-to-puzzle=moon-keys]");
    await holds(page, THEIRS);
    await isAtStep(page, 1);
    assert.ok(await page.isHidden("#input-refusal .refusal"));
    await page.click("#own-input");
    await holds(page, "");
  }));

test("Back, Forward and reload keep every view as it was", () =>
  visit("", async (page) => {
    const isFirst = (view) => sees(page, `[data-to-view=${view}][aria-current=true][href*=knights]`, /./);
    const checks = [
      () => isFirst("judge").then(() => holds(page, "x = 1")),
      () => isFirst("rules").then(() => sees(page, "article:visible", "Rectangular knights")),
      () => isFirst("solve").then(() => isAtStep(page, 2)),
      () => holds(page, MINE).then(() => answers(page, 2)),
    ];
    await paste(page, "x = 1");
    await page.click("[data-to-view=rules]");
    await page.click("#watch-example");
    await replay(page).locator("#next").dblclick();
    await page.waitForURL(/step=2/);
    await page.click("[data-to-puzzle=moon-keys]");
    await holds(page, "");
    await paste(page, MINE);
    let at = checks.length - 1;
    for (const move of [-1, -1, -1, 1, 1, 1]) {
      await travel(page, move);
      at += move;
      await checks[at]();
      await page.reload();
      await checks[at]();
    }
  }));

test("an input that is edited in a second tab is solved again in the first", () =>
  visit(SOLVE, async (page) => {
    await paste(page, MINE);
    await paste(await secondTab(page, SOLVE), THEIRS);
    await page.bringToFront();
    await answers(page, 6);
    await undo(page);
    await holds(page, MINE);
  }));

test("a link opens with whatever a messenger left on its end", async () => {
  for (const end of [".", ").", "%29", "에서"]) await visit(LINK + end, (page) => answers(page, 6));
});

for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  const check = async (page) => {
    await isAtStep(page, 1);
    await page.waitForFunction(() => scrollY > 0);
    await page.evaluate(() => scrollTo(0, 0));
    await page.goto(host.url + LINK.replace("step=1", "step=0"));
    await isAtStep(page, 0);
    await page.waitForFunction(() => {
      const frame = document.querySelector("iframe");
      const [top, controls] = [frame.getBoundingClientRect().top, frame.contentDocument.querySelector("#next")];
      return top >= 0 && top + controls.getBoundingClientRect().bottom <= innerHeight;
    });
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/step=1&input=/);
    await page.reload();
    await isAtStep(page, 1);
  };
  test(`on a ${name}, a link shows its replay, whose keys work at once`, () => visit(LINK, check, screen));
}
