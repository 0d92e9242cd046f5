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
        assert.deepEqual(await texts(page, "#ending li, #ending dd"), [...about.ending, about.answer]);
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
        await page.getByRole("link", { name: "Copy link" }).click();
        await page.getByText("is copied").waitFor();
        assert.equal(await page.evaluate(() => navigator.clipboard.readText()), address);
        await visit(address, (other) => assertShows(other, frames[2]));
        await page.evaluate(() => (location.hash = "step=nonsense"));
        await assertShows(page, frames[0]);
      };
      await visit(`${url}#step=3`, check, { permissions: ["clipboard-read", "clipboard-write"] });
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
      // Its slashes make folders, which is how a path can hold a closing tag.
      const name = "</script><img src=x onerror=alert(1)><!--/* SCRIPT */$&.txt";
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

describe("what changed", () => {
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

  test("runners who land on one cell each keep their own move", async () => {
    // Runner 1 is stuck behind a wall, and runner 2 steps down to it.
    const maze = "4 2 1\n0 0 0 0\n0 0 0 0\n0 0 5 0\n0 0 0 0\n2 3\n1 3\n4 3\n";
    const { url } = makeReplay("maze-runner", { input: maze });
    await visit(`${url}#step=1`, async (page) => {
      assert.equal(await count(page, "#board .piece.blocked + .piece.active"), 1);
      assert.equal(await count(page, "#board .arrow"), 1);
      assert.deepEqual(await texts(page, "#board .label.active"), ["Rx2"]);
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

  test("a Korean page has no English to see or to hear", async () => {
    const { url, frames } = makeReplay("maze-runner", { lang: "ko", name: "입력" });
    await visit(`${url}#step=999`, async (page) => {
      assert.equal(await page.getAttribute("html", "lang"), "ko");
      const heard = await page.locator("body").ariaSnapshot();
      const names = heard.match(/"[^"]*"/g).join();
      const tips = await page.locator("[title]").evaluateAll((all) => all.map((it) => it.title));
      const seen = (await page.innerText("body")).replace(/Home|End|Space/g, "");
      assert.doesNotMatch(seen + names + tips, /[a-z]{3}|[{}]/);
      await page.keyboard.press("Home");
      await button(page, "다음").click();
      await assertShows(page, frames[1]);
      assert.match(await page.innerText("#position"), /^1단계 .* 장면 1\/2$/);
    });
  });

  test("zooming in keeps the end of a leg in view", async () => {
    const { url } = makeReplay("moon-keys", { style: "limits" });
    const check = async (page) => {
      await button(page, "Zoom").click();
      assert.ok((await page.locator("#board").boundingBox()).width > 1000);
      for (const key of ["ArrowRight", "End"]) {
        await page.keyboard.press(key);
        const view = await page.locator("#viewport").boundingBox();
        const { x, y } = await page.locator("#board .marker").boundingBox();
        assert.ok(x > view.x && x < view.x + view.width && y > view.y && y < view.y + view.height);
      }
    };
    await visit(url, check, PHONE);
  });
});
