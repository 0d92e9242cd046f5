// Drives the pages that `judge --save` makes. Most of the judged programs are shell scripts.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LAPTOP, PHONE, assertShows, button, count, folder, texts, visit } from "./browser.js";
import { DATA, MARKUP, TRIPS_ON_FALLEN, judge, judgeOn } from "./pages.js";

const fallen = judge(TRIPS_ON_FALLEN);
const { step } = fallen.about.report;
const wrongFrame = fallen.frames.find((frame) => frame.step === step);
const TURNS_TWICE = new URL("../../../fixtures/programs/maze-runner/tuning/scan-turns-runner-again.py", import.meta.url);
const turnsTwice = judgeOn("maze-runner", fileURLToPath(TURNS_TWICE));

/** The URL of that page with `comparison` in its report, which no shell script can bring about. */
function withComparison(comparison) {
  const { about, boards, frames, html } = fallen;
  const data = { about: { ...about, report: { ...about.report, comparison } }, boards, frames };
  const file = path.join(fs.mkdtempSync(path.join(folder, "compared-")), "page.html");
  fs.writeFileSync(file, html.replace(DATA, () => JSON.stringify(data).replaceAll("<", "\\u003c")));
  return pathToFileURL(file).href;
}

test("it opens at the step that goes wrong, with the input, both outputs and the cause", () =>
  visit(fallen.url, async (page) => {
    await assertShows(page, wrongFrame);
    assert.match(wrongFrame.sentences.join(), /has fallen/);
    const { input, expected } = fallen.counterexample;
    assert.deepEqual(await texts(page, ".streams pre"), [input.trim(), expected.trim(), "777"]);
    assert.equal(await page.innerText("#verdict"), "Wrong answer");
    assert.match(await page.innerText("#reasons"), /fallen knight/);
    assert.match(await page.innerText(".flag:visible"), /probably goes wrong here/);
    assert.ok(await page.locator("#errors").isHidden());
  }));

test("it opens at the turn if that is what the report blames", () => {
  const { url, about, frames } = judgeOn("maze-runner", "-c", TRIPS_ON_FALLEN.replace("has fallen", "removes"));
  assert.match(about.report.reasons.join(), /Rule 4/);
  const [, turn] = frames.filter((frame) => frame.step === about.report.step);
  return visit(url, (page) => assertShows(page, turn));
});

test("a position that counts from 0 is also given as the board counts it", () =>
  visit(turnsTwice.url, async (page) => {
    const shifted = (await page.innerText("#right-value")).replace(/\d+/g, (number) => Number(number) + 1);
    assert.ok((await page.innerText("#on-board")).endsWith(`should be ${shifted}.`));
    assert.doesNotMatch(await page.innerText("#reasons"), /`/);
  }));

test("the line to look at stands out in its listing, and widens no phone's page", () => {
  const check = async (page) => {
    const mark = page.locator("#listing mark");
    assert.match(await mark.innerText(), /48 +px\[p\], py\[p\] =/);
    assert.notEqual(await mark.evaluate((it) => getComputedStyle(it).backgroundColor), "rgba(0, 0, 0, 0)");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
  };
  return visit(turnsTwice.url, check, PHONE);
});

test("a link wins, and the mark on the slider and a button lead back", () =>
  visit(`${fallen.url}#step=0`, async (page) => {
    await assertShows(page, fallen.frames[0]);
    assert.ok(await page.locator("#wrong-here").isHidden());
    await button(page, `Go to step ${step}, which is marked`).click();
    await assertShows(page, wrongFrame);
    await page.keyboard.press("Home");
    const mark = await page.locator("#slider-mark").boundingBox();
    await page.mouse.click(mark.x + mark.width / 2, mark.y + mark.height / 2);
    await assertShows(page, wrongFrame);
  }));

test("with no step to blame, nothing is marked, and a crash's words stay text", () => {
  const script = 'cat >/dev/null; echo "$MARKUP"; echo "$MARKUP" >&2; exit 3';
  const { url, frames } = judge(script, "--no-diagnosis");
  return visit(url, async (page) => {
    await assertShows(page, frames[0]);
    assert.equal(await count(page, ":is(#slider-mark, .flag):visible, img"), 0);
    assert.deepEqual(await texts(page, "#output, #stderr"), [MARKUP, MARKUP]);
    assert.match(await page.innerText("#reasons"), /Your program exited with status 3/);
  });
});

test("of several cases, it replays the first wrong one and says so", () => {
  const script = `"$SOLVER" --cases | sed 's/^#2 .*/#2 777/'`;
  const flags = ["--cases", "--no-diagnosis", "--shrink-runs", "0"];
  const { url, counterexample, about } = judge(script, ...flags);
  const answers = counterexample.expected.trim().split("\n");
  return visit(url, async (page) => {
    assert.match(await page.innerText("#replayed"), RegExp(`case 2 of ${answers.length}\\.`));
    assert.equal(`#2 ${about.answer}`, answers[1]);
    assert.equal(await page.textContent("#input"), counterexample.input.trim());
  });
});

test("a variable stands beside its right value, in its step only", () => {
  const comparison = { variable: MARKUP, yours: "", right: "1", line: [106, MARKUP], grids: null };
  return visit(withComparison(comparison), async (page) => {
    assert.match(await page.innerText(".flag:visible"), /first goes wrong here/);
    const shown = await texts(page, "#comparison :is(code, pre):visible");
    assert.deepEqual(shown, [MARKUP, "(nothing)", "1", MARKUP]);
    assert.match(await page.innerText("#line"), /line 106/);
    await page.keyboard.press("Home");
    assert.ok(await page.locator("#comparison").isHidden());
  });
});

const SCREENS = { laptop: LAPTOP, phone: PHONE };

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`on a ${name}, grids stand side by side with their differences marked`, () => {
    const grid = (...start) => Array(10).fill([...start, ...Array(8).fill("0")]);
    const grids = [grid("1", "5"), grid("2", null)];
    const comparison = { variable: "board[0][0]", yours: "1", right: "2", line: null, grids };
    const check = async (page) => {
      assert.deepEqual(await texts(page, "#your-grid .differs"), Array(10).fill("1"));
      assert.deepEqual(await texts(page, "#right-grid .differs"), Array(10).fill("2"));
      const yours = await page.locator("#your-grid").boundingBox();
      const right = await page.locator("#right-grid").boundingBox();
      assert.ok(yours.y === right.y && yours.x + yours.width < right.x);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, screen.viewport.width);
    };
    return visit(withComparison(comparison), check, screen);
  });
}

test("a Korean report has no English", () => {
  const { url } = judge("cat >/dev/null; exit 3", "--lang", "ko", "--no-diagnosis");
  return visit(url, async (page) => {
    assert.doesNotMatch(await page.innerText("#report"), /[a-z]{3}|[{}]/i);
  });
});
