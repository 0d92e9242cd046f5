// Passing a page on to someone else.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertShows, button, count, folder, visit } from "./browser.js";
import { makeReplay } from "./pages.js";

const { url, html, frames } = makeReplay("maze-runner", { name: "home/minsu/game.txt" });

test("a page names its input, and none of its folders", () =>
  visit(url, async (page) => {
    assert.equal(await page.textContent("#source"), "game.txt");
    assert.doesNotMatch(html, /minsu/);
  }));

test("on the web, it copies a link to the frame", () => {
  const address = "https://replay.test/game.html";
  const check = async (page) => {
    await page.keyboard.press("ArrowRight");
    await button(page, "Copy link").click();
    await page.getByText("is copied").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `${address}#step=1&part=2`);
  };
  const permissions = ["clipboard-read", "clipboard-write"];
  return visit(`${address}#step=1`, check, { served: html, permissions });
});

test("a local file saves a copy that opens at the frame", () =>
  visit(`${url}#step=1&part=2`, async (page) => {
    const saving = page.waitForEvent("download");
    await button(page, "Save to share").click();
    const download = await saving;
    assert.equal(download.suggestedFilename(), "game-step-1-part-2.html");
    const copy = path.join(folder, download.suggestedFilename());
    await download.saveAs(copy);
    await visit(pathToFileURL(copy).href, async (other) => {
      await assertShows(other, frames[2]);
      assert.equal(await count(other, "#legend li"), await count(page, "#legend li"));
    });
  }));

test("a page served from this computer offers no link either", () => {
  const check = async (page) => assert.equal(await page.innerText("#share"), "Save to share");
  return visit("http://localhost/game.html", check, { served: html });
});
