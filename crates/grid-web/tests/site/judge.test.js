// Judging a program, from the first click to the one that is accepted.
import assert from "node:assert/strict";
import { test } from "node:test";

import { copyLink, finished, fixture, holds, host, judge, markedLines, openFile, paste } from "./visit.js";
import { PUZZLES, replay, sees, visit } from "./visit.js";

const EXAMPLE = fixture("programs/knights/tuning/dead-knight-takes-orders.py");
const WRONG = fixture("programs/knights/tuning/sums-all-damage.py");

test("each puzzle's example is explained with one click", () =>
  visit("", async (page) => {
    for (const puzzle of PUZZLES) {
      await page.click(`[data-to-puzzle=${puzzle}]`);
      await page.click("#try-example");
      await finished(page);
      await page.locator("[data-verdict=wrong-answer] .streams .yours").waitFor();
      await replay(page).locator("#board").waitFor();
    }
  }));

test("a wrong program is explained, mended, and accepted", () =>
  visit("", async (page) => {
    await page.click("#try-example");
    await finished(page);
    await sees(replay(page), "#wrong-here:visible", "first goes wrong here");
    const [marked] = await markedLines(page);
    assert.equal(marked.trim(), "push_unit(idx, dr)");
    await sees(page, ".report p", "Add above it: if units[idx][4] <= 0: continue");
    await sees(page, ".report code", "if units[idx][4] <= 0: continue");

    const input = await page.textContent(".streams .input pre");
    const position = await replay(page).locator("#position").textContent();
    const link = await copyLink(page);
    await page.click("#language");
    await sees(page, ".verdict h3", "틀렸습니다");
    assert.deepEqual(await markedLines(page), [marked]);
    await page.click("#language");

    assert.match((await judge(page)).text, /Counterexample 1 still fails/);
    await paste(page, EXAMPLE.replace(marked, `${marked.match(/^ */)}if units[idx][4] <= 0: continue\n${marked}`));
    await page.locator("#edited").waitFor();
    const { verdict, text } = await judge(page);
    assert.ok(await page.isHidden("#edited"));
    assert.equal(verdict, "accepted");
    assert.match(text, /Counterexample 1 is fixed.*not contest times/s);
    assert.deepEqual(await markedLines(page), []);

    await page.goto(link);
    await sees(replay(page), "#position", position);
    await holds(page, input);
    assert.deepEqual([...new URLSearchParams(new URL(link).hash.slice(1)).keys()], ["puzzle", "view", "step", "input"]);
  }));

test("habits are seen past, and each slip gets its line", () =>
  visit("", async (page) => {
    const habits = ["import sys", "sys.stdin = open('C:/알고리즘/input.txt')", "print('<img src=x>')"];
    const messy = await judge(page, [...habits, WRONG].join("\n"));
    assert.equal(messy.verdict, "wrong-answer");
    assert.deepEqual(await page.locator(".habit pre").allTextContents(), [`line 2: ${habits[1]}`, `line 3: ${habits[2]}`]);
    assert.equal(await page.locator("#result img").count(), 0);

    for (const [line, verdict] of [
      ["print([][0])", "runtime-error"],
      ["next(iter([]))", "runtime-error"],
      ["import queue; queue.Queue().get_nowait()", "runtime-error"],
      ["if x pass", "compile-error"],
    ]) {
      const result = await judge(page, `x = input()\n${line}\n`);
      assert.equal(result.verdict, verdict);
      // Python must quote this program, and not the one before it.
      assert.ok((await page.locator("#result pre").last().textContent()).includes(line), result.text);
      assert.deepEqual(await markedLines(page), [line]);
    }
    const fromBlog = await judge(page, WRONG.replace("\n    ", "\n\u00a0 \u00a0 "));
    assert.match(fromBlog.text, /Expected.*only look like spaces/s);
    for (const source of ["#include <cstdio>\nint main() {}", "package a;\nclass A {}", "const n = 1;"]) {
      const { text } = await judge(page, source);
      assert.match(text, /not look like Python.*cargo install.*counterexample.*SyntaxError/s);
    }
    assert.doesNotMatch((await judge(page, "class = 1")).text, /not look like Python/);
  }));

test("code from a file in code page 949 survives a reload, and Python waits until it is needed", () =>
  visit("", async (page) => {
    await page.locator(".cm-content").waitFor();
    await openFile(page, "code", "my.py", Buffer.from("2320b1e2bbe70d0a78203d2031", "hex"));
    await sees(page, ".cm-content", "# 기사");
    await page.reload();
    await sees(page, ".cm-content", "# 기사x = 1");

    let question = "";
    page.once("dialog", (dialog) => ((question = dialog.message()), dialog.dismiss()));
    await page.click("#example-code");
    assert.match(question, /erases the code/);
    await sees(page, ".cm-content", "# 기사");
    assert.deepEqual(host.requests.filter(({ name }) => /^(python|interpreter|library)/.test(name)), []);
  }));

test("a judging shows progress, can be stopped, and can be begun again", () =>
  visit("", async (page) => {
    await paste(page, "while True: pass");
    host.withholds = /^interpreter/;
    assert.match((await judge(page)).text, /did not load/);
    host.withholds = null;

    await page.dblclick("#start", { delay: 60 });
    await sees(page, "#progress-label", "Judging: case");
    await page.click("#stop");
    await sees(page, ".notice", "Stopped");
    await sees(page, ".cm-content", "while True: pass");
    assert.equal((await judge(page, WRONG)).verdict, "wrong-answer");
  }));

test("Enter indents as the code does", () =>
  visit("", async (page) => {
    for (const indent of ["\t", "  ", "    "]) {
      const source = `def f():\n${indent}if x:`;
      await paste(page, source);
      await page.keyboard.press("Enter");
      await page.keyboard.type("y");
      await holds(page, `${source}\n${indent}${indent}y`);
    }
  }));
