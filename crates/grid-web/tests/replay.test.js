// Drives the pages that `trace` makes.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { PHONE, assertShows, button, count, texts, visit } from "./browser.js";
import { PUZZLES, makeReplay } from "./pages.js";

for (const puzzle of Object.keys(PUZZLES)) {
  describe(puzzle, () => {
    test("buttons and keys step, and stop at the ends", async () => {
      const { url, frames, about } = makeReplay(puzzle);
      await visit(url, async (page) => {
        await assertShows(page, frames[0]);
        assert.ok(await button(page, "Previous").isDisabled());
        assert.ok(await page.locator("#ending").isHidden());
        assert.equal(await count(page, ":is(#report, #slider-mark, .flag):visible"), 0);
        for (const [name, index] of [["Next", 1], ["Next", 2], ["Previous", 1]]) {
          await button(page, name).click();
          await assertShows(page, frames[index]);
        }
        const keys = [["ArrowRight", 2], ["ArrowLeft", 1], ["Home", 0], ["ArrowLeft", 0]];
        for (const [key, index] of [...keys, ["End", -1], ["ArrowRight", -1]]) {
          await page.keyboard.press(key);
          await assertShows(page, frames.at(index));
        }
        assert.ok(await button(page, "Next").isDisabled());
        assert.ok(await page.locator("#ending").isVisible());
        assert.deepEqual(await texts(page, "#ending dd, #ending li"), [about.answer, ...about.ending]);
      });
    });

    test("it plays, pauses, and stops at the end", async () => {
      const { url, frames } = makeReplay(puzzle, { steps: "..3" });
      await visit(url, async (page) => {
        await page.keyboard.press("Space");
        await button(page, "Pause").click();
        await page.clock.runFor(60_000);
        await assertShows(page, frames[1]);
        await button(page, "Play").click();
        await page.clock.runFor(60_000);
        await assertShows(page, frames.at(-1));
        // Space on the focused button must act once, not as both a key and a click.
        await button(page, "Play").press("Space");
        await assertShows(page, frames[0]);
        assert.ok(await button(page, "Pause").isVisible());
      });
    });

    test("the slider picks a frame, and follows the keys", async () => {
      const { url, frames } = makeReplay(puzzle);
      await visit(url, async (page) => {
        const slider = page.getByRole("slider", { name: "Step" });
        await slider.fill("3");
        await assertShows(page, frames[3]);
        await slider.press("ArrowLeft");
        await assertShows(page, frames[2]);
        assert.equal(await slider.inputValue(), "2");
      });
    });

    test("a link leads to its frame", async () => {
      const { url, frames } = makeReplay(puzzle);
      const firstOf = (number) => frames.find(({ step }) => step === number);
      const check = async (page) => {
        await assertShows(page, firstOf(3));
        await page.evaluate(() => (location.hash = "step=1"));
        await assertShows(page, firstOf(1));
        // In maze-runner, this is the second frame of the same step.
        await page.keyboard.press("ArrowRight");
        await page.clock.runFor(60_000);
        const address = await page.evaluate(() => location.href);
        await visit(address, (other) => assertShows(other, frames[2]));
        await page.evaluate(() => (location.hash = "step=nonsense"));
        await assertShows(page, frames[0]);
      };
      await visit(`${url}#step=3`, check);
    });

    test("a page made with --steps keeps the steps' numbers", async () => {
      const { url, frames } = makeReplay(puzzle, { steps: "2..3" });
      await visit(url, async (page) => {
        await assertShows(page, frames[0]);
        assert.match(await page.textContent("#position"), /^Step 2 of 2–3/);
        await page.evaluate(() => (location.hash = "step=3"));
        await assertShows(page, frames.find(({ step }) => step === 3));
        await page.evaluate(() => (location.hash = "step=0"));
        await assertShows(page, frames[0]);
        assert.match(await page.textContent("#notice"), /no step 0/);
      });
    });

    test("at the limits, it fits a phone and the controls stay put", async () => {
      const name = `${"long".repeat(40)}.txt`;
      const { url } = makeReplay(puzzle, { style: PUZZLES[puzzle].largest, name });
      const check = async (page) => {
        const place = await page.locator(".controls").boundingBox();
        for (const key of ["Home", "ArrowRight", "ArrowRight", "End"]) {
          await page.keyboard.press(key);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
          assert.deepEqual(await page.locator(".controls").boundingBox(), place);
          const board = await page.locator("#board").boundingBox();
          assert.ok(board.x >= 0 && board.x + board.width <= 390 && board.width > 300);
        }
      };
      await visit(url, check, { ...PHONE, colorScheme: "dark" });
    });

    test("a file name stays text", async () => {
      const name = "<script><img src=x onerror=alert(1)><!--{{lang}}$&.txt";
      const { url, frames } = makeReplay(puzzle, { name });
      await visit(url, async (page) => {
        await assertShows(page, frames[0]);
        assert.equal(await page.textContent("#source"), name);
        assert.ok((await page.title()).includes(name));
        assert.equal(await count(page, "img"), 0);
      });
    });
  });
}

test("Space plays after a click, and presses a button that the keyboard chose", async () => {
  const { url, frames } = makeReplay("knights");
  await visit(`${url}#step=3`, async (page) => {
    await button(page, "Previous").click();
    await page.keyboard.press("Space");
    await assertShows(page, frames[3]);
    assert.ok(await button(page, "Pause").isVisible());
    await button(page, "Previous").press("Space");
    await page.keyboard.press("Space");
    await assertShows(page, frames[1]);
  });
});

test("Space plays after a speed is chosen", () =>
  visit(makeReplay("knights").url, async (page) => {
    await page.selectOption("#speed", "2");
    await page.locator("#speed").press("Space");
    assert.ok(await button(page, "Pause").isVisible());
  }));

test("a Korean page has no English to see or to hear", async () => {
  const { url, frames } = makeReplay("maze-runner", { lang: "ko", name: "입력" });
  await visit(`${url}#step=999`, async (page) => {
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    const heard = await page.locator("body").ariaSnapshot();
    const names = heard.match(/"[^"]*"/g).join();
    const tips = await page.locator("[title]").evaluateAll((all) => all.map((it) => it.title));
    const seen = await page.innerText("body");
    assert.doesNotMatch((seen + names + tips).replace(/Home|End|Space|Shift/g, ""), /[a-z]{3}|[{}]/);
    await page.keyboard.press("Home");
    await button(page, "다음").click();
    await assertShows(page, frames[1]);
    assert.match(await page.innerText("#position"), /^1단계 .* 장면 1\/2$/);
  });
});
