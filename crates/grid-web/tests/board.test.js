// What the board shows of each kind of step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, texts, visit } from "./browser.js";
import { makeReplay } from "./pages.js";

/** The cells that the middles of some drawings lie in, as "row,col" counted from 1. */
const cellsOf = (page, selector) =>
  page.locator(`#board ${selector}`).evaluateAll((drawings) => {
    const board = document.querySelector("#board .gridlines");
    const { x, y, width } = board.getBoundingClientRect();
    const side = (width / board.width.baseVal.value) * 40;
    return drawings.map((drawing) => {
      const it = drawing.getBoundingClientRect();
      const middle = [it.y + it.height / 2 - y, it.x + it.width / 2 - x];
      return middle.map((pixels) => Math.floor(pixels / side) + 1).join();
    });
  });

/** The way that each of some arrows points, in degrees clockwise from the right. */
const anglesOf = (page, selector) =>
  page
    .locator(`#board ${selector}`)
    .evaluateAll((arrows) => arrows.map((it) => it.transform.baseVal.getItem(1).angle));

// Knight 1 pushes knight 2 onto a trap, and then tries to push it off the board.
const input = "3 2 2\n0 0 1\n0 0 0\n0 0 0\n1 1 1 1 5\n1 2 1 1 5\n1 1\n1 1\n";

for (const [reducedMotion, animation] of [["no-preference", "slide"], ["reduce", "none"]]) {
  test(`a push leaves ghosts and arrows (reduced motion: ${reducedMotion})`, async () => {
    const { url, frames } = makeReplay("knights", { input });
    const check = async (page) => {
      await page.keyboard.press("ArrowRight");
      assert.equal(await count(page, "#board .ghost"), 2);
      assert.equal(await count(page, "#board .arrow"), 2);
      assert.equal(await count(page, "#board .pieces ~ * .hazard"), 1, "the trap is on top");
      assert.deepEqual(await texts(page, "#status mark"), [frames[1].status[1]]);
      const style = (piece) => piece.computedStyleMap().get("animation-name").toString();
      assert.equal(await page.locator("#board .piece.carried").evaluate(style), animation);
      await page.keyboard.press("ArrowRight");
      assert.equal(await count(page, "#board .obstacle .slab"), 1);
    };
    await visit(url, check, { reducedMotion });
  });
}

test("a blocked push shows who was ordered, and which way", () =>
  visit(`${makeReplay("knights", { input }).url}#step=2`, async (page) => {
    assert.deepEqual(await texts(page, "#board .label.active"), ["1"]);
    assert.deepEqual(await texts(page, "#board .label.blocked"), ["2"]);
    assert.deepEqual(await anglesOf(page, ".attempt"), [0, 0]);
    assert.match(await page.innerText("#legend"), /a move that is blocked/);
  }));

// The whole maze turns. That takes the exit from (4, 1) to (1, 1), and the wall to (3, 1).
const crumbling = "4 1 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 0\n4 4\n4 1\n";

test("a turn traces the exit, and leaves rubble for one frame", () =>
  visit(`${makeReplay("maze-runner", { input: crumbling }).url}#step=1&part=2`, async (page) => {
    assert.equal(await count(page, "#board .turn"), 1);
    assert.deepEqual(await cellsOf(page, ".of-goal .ghost"), ["4,1"]);
    assert.deepEqual(await anglesOf(page, ".of-goal .arrow"), [-90]);
    assert.deepEqual(await cellsOf(page, ".emblem.rubble"), ["3,1"]);
    await page.keyboard.press("ArrowRight");
    assert.equal(await count(page, "#board :is(.turn, .rubble)"), 0);
    assert.equal(await page.getAttribute("#board .changed", "d"), "");
  }));

test("a turn starts with everything where it was", () =>
  visit(`${makeReplay("maze-runner", { input: crumbling }).url}#step=1`, async (page) => {
    await page.locator("#next").evaluate((next) => {
      next.click();
      for (const animation of document.getAnimations()) animation.pause();
    });
    assert.deepEqual(await cellsOf(page, ":is(.piece, .emblem)"), ["4,4", "4,1", "4,3"]);
  }));

test("runners who land on one cell each keep their own move", async () => {
  // Runner 1 is stuck behind a wall, and runner 2 steps down to it.
  const maze = "4 2 1\n0 0 0 0\n0 0 0 0\n0 0 5 0\n0 0 0 0\n2 3\n1 3\n4 3\n";
  const { url } = makeReplay("maze-runner", { input: maze });
  await visit(`${url}#step=1`, async (page) => {
    assert.equal(await count(page, "#board .piece.blocked + .piece.active"), 1);
    assert.equal(await count(page, "#board .arrow"), 1);
    assert.deepEqual(await texts(page, "#board .label.active"), ["Rx2"]);
    assert.deepEqual(await anglesOf(page, ".attempt"), [90], "runner 1 is stopped from below");
  });
});

test("a key and its door are marked when the key is taken", async () => {
  const { url } = makeReplay("moon-keys", { input: "1 7\nf0.F..1\n" });
  await visit(`${url}#step=1`, async (page) => {
    const marks = await page.getAttribute("#board .changed", "d");
    assert.deepEqual(marks.match(/M\d+ \d+/g), ["M0 0", "M120 0"]);
    assert.equal(await page.getAttribute("#board .route polyline", "points"), "60,20 20,20");
  });
});

test("a round's words, chips and board agree on the keys that are held", () =>
  visit(`${makeReplay("moon-keys", { input: "1 6\na0A.B1\n" }).url}#step=1`, async (page) => {
    assert.match(await page.innerText("#sentences"), /^With no keys.*Key a is found/s);
    assert.deepEqual(await texts(page, "#status li"), ["no keys held", "found a"]);
    assert.deepEqual(await cellsOf(page, ".marker"), ["1,1"]);
    assert.deepEqual(await texts(page, "#board :is(.taken, .open-gate) text"), []);
    await page.keyboard.press("ArrowRight");
    assert.match(await page.innerText("#sentences"), /^With key a,/);
    assert.deepEqual(await texts(page, "#status li"), ["holding a"]);
    assert.deepEqual(await texts(page, "#board :is(.taken, .open-gate) text"), ["a", "A"]);
  }));
