// Drives the page inside a frame, as a site shows it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertShows, button, count, folder, visit } from "./browser.js";
import { TRIPS_ON_FALLEN, judge, makeReplay } from "./pages.js";

const site = path.join(folder, "site.html");
fs.writeFileSync(site, '<!doctype html><body style="margin: 0"><p style="height: 150vh">');

/** Runs in the site. The frame's `data-heard` lists the places that it has announced. */
function addFrame([html, place]) {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: html });
  frame.style = "display: block; width: 100%; border: 0";
  Object.assign(frame.dataset, { heard: "" }, place && { place });
  frame.addEventListener("placechange", () => (frame.dataset.heard += `[${frame.dataset.place}]`));
  document.body.append(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve()));
}

/** Runs `check` on the frame that holds `html`, and on the site. */
function embed({ html }, check, { place, ...options } = {}) {
  const inSite = async (page) => {
    await page.evaluate(addFrame, [html, place]);
    await setFrameHeight(page, await heightOf(page.frames()[1]));
    await check(page.frames()[1], page);
  };
  return visit(pathToFileURL(site).href, inSite, options);
}

const heightOf = (frame) => frame.evaluate(() => document.documentElement.offsetHeight);
const setFrameHeight = (page, height) =>
  page.locator("iframe").evaluate((frame, pixels) => (frame.height = pixels), height);

test("it opens at the frame's place, reports each new one, and leaves the site alone", () => {
  const replay = makeReplay("maze-runner");
  const check = async (frame, page) => {
    await assertShows(frame, replay.frames[2]);
    assert.equal(await page.evaluate(() => document.scrollingElement.scrollTop), 0);
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
    await button(frame, "Next").click();
    await page.clock.runFor(60_000);
    assert.equal(await page.getAttribute("iframe", "data-heard"), "[step=1&part=2][step=2]");
    assert.deepEqual([page.url(), frame.url()], [pathToFileURL(site).href, "about:srcdoc"]);
  };
  return embed(replay, check, { place: "step=1&part=2" });
});

test("with no place it opens at the wrong step, and leaves the report to the site", () => {
  const replay = judge(TRIPS_ON_FALLEN);
  return embed(replay, async (frame, page) => {
    const { step } = replay.about.report;
    assert.equal(await page.getAttribute("iframe", "data-heard"), `[step=${step}]`);
    assert.equal(await count(frame, "html.embedded :is(#wrong-here, #slider-mark):visible"), 2);
    assert.equal(await count(frame, ":is(header, #report, #share):visible"), 0);
  });
});

for (const [width, height] of [[320, 568], [667, 320], [844, 390], [1200, 680]]) {
  test(`at ${width} by ${height}, it fits and keeps one height`, () => {
    const replay = makeReplay("knights", { style: "limits" });
    const check = async (frame, page) => {
      const natural = await heightOf(frame);
      assert.ok((await frame.locator(".stage").boundingBox()).height <= height);
      for (const frameHeight of [100, 5000]) {
        await setFrameHeight(page, frameHeight);
        assert.equal(await heightOf(frame), natural);
      }
      const sizes = await frame.locator("#next").evaluate((next, steps) => {
        const [root, account] = [document.documentElement, document.getElementById("account")];
        return Array.from({ length: steps }, () => {
          next.click();
          return [root.scrollWidth, root.offsetHeight, account.scrollHeight - account.clientHeight];
        });
      }, replay.frames.length - 1);
      assert.deepEqual([...new Set(sizes.map(String))], [`${width},${natural},0`]);
    };
    return embed(replay, check, { viewport: { width, height } });
  });
}

test("the board follows the height of the site's window", () => {
  const check = async (frame, page) => {
    assert.ok((await frame.locator(".stage").boundingBox()).height > 400);
    await page.setViewportSize({ width: 1200, height: 400 });
    await frame.waitForFunction(() => document.querySelector(".stage").offsetHeight <= 400);
  };
  return embed(makeReplay("knights"), check, { viewport: { width: 1200, height: 800 } });
});

test("a frame that loads while hidden is laid out once it shows", () => {
  const { html } = makeReplay("knights");
  return visit(pathToFileURL(site).href, async (page) => {
    await page.evaluate(() => (document.body.hidden = true));
    await page.evaluate(addFrame, [html]);
    await page.evaluate(() => (document.body.hidden = false));
    const frame = page.frames()[1];
    await frame.waitForFunction(() => parseInt(document.querySelector("main").style.minHeight) > 0);
    await page.clock.resume();
    await frame.waitForFunction(() => document.getElementById("board").clientWidth > 400);
    assert.ok((await heightOf(frame)) < page.viewportSize().height);
  });
});
