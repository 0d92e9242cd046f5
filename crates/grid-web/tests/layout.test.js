// What can be seen and reached on each size of screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, assertShows, button, liesIn, visit } from "./browser.js";
import { PUZZLES, TRIPS_ON_FALLEN, judge, makeReplay } from "./pages.js";

const largest = (puzzle) => makeReplay(puzzle, { style: PUZZLES[puzzle].largest });
const scrollOf = (page) => page.locator("#viewport").evaluate((it) => [it.scrollTop, it.scrollLeft]);

/** A maze of 50 by 50 whose start and exit are in its last row, far from the first cell. */
const FAR_START = `50 50\n${`${".".repeat(50)}\n`.repeat(49)}1${".".repeat(45)}0...\n`;

test("zooming in finds the start when nothing moves, and then the end of a leg", () => {
  const check = async (page) => {
    await button(page, "Zoom").click();
    assert.ok((await page.locator("#board").boundingBox()).width > 1000);
    for (const [key, sight] of [["Home", ".start"], ["End", ".marker"], ["Home", ".start"]]) {
      await page.keyboard.press(key);
      assert.ok(await liesIn(page, `#board :is(.emblem, rect)${sight}`, "#viewport"), key);
    }
  };
  return visit(makeReplay("moon-keys", { input: FAR_START }).url, check, PHONE);
});

test("zooming in finds the knights at the start", () => {
  const check = async (page) => {
    await button(page, "Zoom").click();
    assert.ok(await liesIn(page, "#board .label", "#viewport"));
  };
  return visit(largest("knights").url, check, PHONE);
});

test("a large screen offers to zoom in on small numbers, and only on those", async () => {
  const screen = { viewport: { width: 1920, height: 1080 } };
  const offers = (wanted) => async (page) =>
    assert.equal(await button(page, "Zoom").isVisible(), wanted);
  await visit(largest("knights").url, offers(true), screen);
  await visit(largest("maze-runner").url, offers(false), screen);
});

test("the keyboard pans a zoomed board without changing the step", () => {
  const { url, frames } = makeReplay("moon-keys", { input: FAR_START });
  const check = async (page) => {
    await button(page, "Zoom").click();
    const [top, left] = await scrollOf(page);
    await page.keyboard.press("Shift+ArrowLeft");
    await page.keyboard.press("Shift+ArrowUp");
    const panned = await scrollOf(page);
    assert.ok(panned[0] < top && panned[1] < left);
    await page.locator("#viewport").press("ArrowRight");
    await page.waitForFunction((it) => document.getElementById("viewport").scrollLeft > it, panned[1]);
    await assertShows(page, frames[0]);
  };
  return visit(url, check, PHONE);
});

test("on a laptop the longest story and the answer are in sight, and a cue leads to the rest", () => {
  const { url, frames } = largest("knights");
  const longest = frames.reduce((a, b) => (b.sentences.length > a.sentences.length ? b : a));
  const check = async (page) => {
    assert.ok(await liesIn(page, "#sentences", "#account"));
    const cue = page.locator("#account .more button");
    await cue.waitFor();
    await cue.click();
    await cue.waitFor({ state: "hidden" });
    assert.ok(await liesIn(page, "#status li:last-child", "#account"));
    await page.keyboard.press("End");
    assert.ok(await liesIn(page, "#final-answer", ".story"));
    assert.ok(await liesIn(page, ".story"));
  };
  return visit(`${url}#step=${longest.step}`, check, LAPTOP);
});

const sideways = [largest("maze-runner"), judge(TRIPS_ON_FALLEN)];

for (const [width, height] of [[568, 320], [844, 340], [932, 430]]) {
  test(`sideways at ${width} by ${height}, board and controls show together`, async () => {
    const check = async (page) => {
      for (const part of ["header", ".key"]) {
        await page.locator(part).scrollIntoViewIfNeeded();
        assert.ok((await liesIn(page, "#board")) && (await liesIn(page, ".controls")));
      }
      assert.ok((await page.locator("#board").boundingBox()).height > height / 2);
    };
    for (const { url } of sideways) await visit(url, check, { viewport: { width, height } });
  });
}
