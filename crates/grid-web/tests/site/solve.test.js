// Rules, inputs, replays and links.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { folder, PHONE } from "../browser.js";
import { command, copyLink, fixture, holds, host, markedLines, openFile, paste } from "./visit.js";
import { PUZZLES, replay, ROOT, sees, storedText, visit } from "./visit.js";

const solveView = (puzzle) => `#puzzle=${puzzle}&view=solve`;

/** Pastes `input`, and waits for what the page makes of it. */
async function solve(page, input) {
  await paste(page, input);
  return page.locator("#solve[aria-busy=false] #solution :is(pre, .refusal)").textContent();
}

for (const puzzle of PUZZLES) {
  test(`${puzzle}: the rules lead to an example, which plays without Python`, () =>
    visit(`#puzzle=${puzzle}&view=rules`, async (page) => {
      await sees(page, "article:visible h2", "Rules");
      await page.click("#language");
      await sees(page, "article:visible h2", "규칙");
      const [input, answer] = ["in", "out"].map((it) => fixture(`${puzzle}/example.${it}`));
      assert.deepEqual(await page.locator("article:visible pre").allTextContents(), [input, answer]);
      assert.ok(fs.readFileSync(path.join(ROOT, `docs/ko/${puzzle}.md`), "utf8").includes(input));
      await page.click("#watch-example");
      await sees(page, "#solution pre", answer.trim());
      await replay(page).locator("#next").click();
      await sees(replay(page), "#position", "1단계");
      const bytes = host.requests.reduce((sum, request) => sum + request.bytes, 0);
      assert.ok(bytes < 1.3e6, `${bytes} bytes`);
    }));

  test(`${puzzle}: every golden input gets its answer`, () =>
    visit(solveView(puzzle), async (page) => {
      const names = fs.readdirSync(path.join(ROOT, "fixtures", puzzle)).filter((it) => it.endsWith(".in"));
      const exam = [names.length, ...names.map((name) => fixture(`${puzzle}/${name}`).trim())].join("\n");
      const answers = names.map((name, index) => {
        const answer = fixture(`${puzzle}/${name.replace(/in$/, "out")}`);
        return `#${index + 1} ${answer.trim().replaceAll("\n", " ")}`;
      });
      assert.equal(await solve(page, exam), answers.join("\n"));
    }));

  test(`${puzzle}: a generated input of each size is legal, and solved as the command does`, () =>
    visit(solveView(puzzle), async (page) => {
      await page.evaluate(() => void (crypto.getRandomValues = (seed) => seed.fill(7)));
      for (const size of ["small", "medium", "large"]) {
        await page.locator("#solution").evaluate((result) => result.replaceChildren());
        await page.click(`#generate [value=${size}]`);
        await page.locator("#solution .chip.good").waitFor();
        const input = await storedText(page, `input/${puzzle}`);
        assert.equal(await page.textContent("#solution pre"), command(puzzle, [], { input }).stdout.trim(), input);
      }
    }));
}

test("a maze with no sizes is answered with what was read", () =>
  visit(solveView("moon-keys"), async (page) => {
    assert.equal(await solve(page, "###\n0#1\nend"), "4");
    await sees(page, "#solution", "read as 3 by 3");
  }));

test("a bad input gets the command line's message in either language, and its place is marked", () =>
  visit(solveView("knights"), async (page) => {
    const input = fixture("knights/example.in").replace("1 1 0 1", "1 <b>x</b> 0 1");
    fs.writeFileSync(path.join(folder, "input"), input);
    await paste(page, input);
    for (const language of ["en", "ko"]) {
      const { stderr } = command("knights", ["--lang", language, "input"], { cwd: folder });
      const [, message] = stderr.match(/input:4:3: (.*)/);
      await sees(page, "#solution .refusal p", message.replaceAll("`", ""));
      assert.equal(await page.locator("#solution b, iframe").count(), 0);
      assert.deepEqual(await markedLines(page), ["1 <b>x</b> 0 1"]);
      await page.click("#language");
    }
    await page.click("#solution .refusal button");
    await page.keyboard.type("here");
    await holds(page, input.replace("<b>", "here<b>"));
  }));

test("advice names no option of the command line", () =>
  visit(solveView("knights"), async (page) => {
    const refusal = await solve(page, fixture("knights/example.in").repeat(2));
    assert.match(refusal, /several cases: put their count on the first lineGo to/);
  }));

test("an input past the limits is solved, and called not legal", () =>
  visit(solveView("moon-keys"), async (page) => {
    assert.equal(await solve(page, `1 300\n0${".".repeat(298)}1`), "299");
    await sees(page, "#solution .chip.bad", "not legal");
    await sees(page, "#solution .notice", "no replay");
    assert.doesNotMatch(await page.innerText("#solution"), /--|`/);
  }));

test("a file from Windows opens, and the input outlives a reload", () =>
  visit(solveView("knights"), async (page) => {
    const text = fixture("knights/example.in");
    const bytes = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    await openFile(page, "input", "입력.txt", bytes);
    await sees(page, "#solution pre", "3");
    await page.reload();
    await sees(page, "#solution pre", "3");
    await holds(page, text);
  }));

test("a link opens its case and step for another visitor", async () => {
  const [first, second] = ["smallest", "example"].map((name) => fixture(`knights/${name}.in`));
  let link, title;
  await visit(solveView("knights"), async (page) => {
    await solve(page, `2\n${first}${second}`);
    await page.press("#solution input", "ArrowUp");
    await sees(replay(page), "#position", "of 3");
    await replay(page).locator("#next").click();
    await replay(page).locator("#next").click();
    [link, title] = [await copyLink(page), await replay(page).locator("#title").textContent()];
  });
  await visit(link.replace(host.url, ""), async (page) => {
    await sees(replay(page), "#position", "Step 2 of 3");
    assert.equal(await replay(page).locator("#title").textContent(), title);
    await holds(page, `2\n${first}${second}`);
  });
  await visit(link.replace(host.url, "").slice(0, -8), (page) => sees(page, ".notice", "link is damaged"));
});

for (const part of ["engine", "worker"]) {
  test(`a missing ${part} is said to be missing, and is asked for again`, () =>
    visit("#view=rules", async (page) => {
      host.withholds = new RegExp(`^${part}`);
      await page.click("[data-to-view=solve]");
      await sees(page, "#solution", "Paste an input");
      await page.click("#example-input");
      await sees(page, "#solution .notice", "did not load");
      host.withholds = null;
      await page.click("#example-input");
      await sees(page, "#solution pre", "3");
    }));
}

test("no view is wider than a phone", () =>
  visit(
    "#view=rules",
    async (page) => {
      await page.click("#watch-example");
      await replay(page).locator("#board").waitFor();
      for (const view of ["solve", "rules", "judge"]) {
        await page.click(`nav [data-to-view=${view}]`);
        await page.locator(`#${view}`).waitFor();
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, view);
      }
    },
    PHONE,
  ));
