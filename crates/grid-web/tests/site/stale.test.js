// A report is never shown as if it were about other code than it is.
import assert from "node:assert/strict";
import { test } from "node:test";

import { editor, finished, judge, markedLines, openFile, paste } from "./visit.js";
import { replay, secondTab, sees, visit } from "./visit.js";

const CRASH = "size = input()\nrows = []\nprint(rows[0])\n";

test("a report follows edits in this tab and in another, and outlives a refused file and a reload", () =>
  visit("", async (page) => {
    await judge(page, CRASH);
    await openFile(page, "code", "big.py", Buffer.alloc(2 ** 21 + 1));
    await sees(page, "#code-refusal", "big.py is larger");
    await sees(page, ".verdict", "Runtime error");

    await replay(page).locator("#next").click();
    await page.waitForURL(/step=1/);
    await page.reload();
    await sees(replay(page), "#position", "Step 1 of");
    await sees(page, "#go-to-line", "line 3");

    const other = await secondTab(page, "");
    await paste(other, `# one\n# two\n${CRASH}`);
    await page.bringToFront();
    await page.locator("#edited").waitFor();
    await sees(page, "#go-to-line", "line 5");
    assert.deepEqual(await markedLines(page), ["print(rows[0])"]);
    await page.click("#go-to-line");
    await page.keyboard.type("#");
    await sees(page, ".cm-line", "#print(rows[0])");

    await paste(page, "print(0)");
    assert.deepEqual(await markedLines(page), []);
    assert.ok(await page.isHidden("#go-to-line"));
    await editor(page).press("ControlOrMeta+A");
    await page.keyboard.press("Delete");
    await page.click("#start");
    await sees(page, "#result", "no code yet");
    assert.equal(await page.locator("iframe").count(), 0);
    await paste(page, "import turtle");
    await page.locator(".welcome").waitFor();
    await judge(page);
    await paste(page, "import math");
    await page.locator("#edited").waitFor();
  }));

test("counterexamples keep their numbers, and pass to no other program", () =>
  visit("#puzzle=moon-keys", async (page) => {
    // This is what the first release of the site stored.
    const history = Array.from({ length: 14 }, (_, at) => ({ origin: "x", input: `1 ${at + 3}\n0${".".repeat(at + 1)}1\n` }));
    const stored = { history: JSON.stringify(history), code: "print(int(input().split()[1]) - 1)" };
    await page.evaluate((all) => {
      for (const [key, value] of Object.entries(all)) localStorage.setItem(`grid-judge/1/${key}/moon-keys`, value);
    }, stored);
    await page.reload();
    await sees(page, ".cm-line", stored.code);

    page.once("dialog", (dialog) => dialog.accept());
    await page.click("#example-code");
    await sees(page, ".streams", "(counterexample 1)");
    await finished(page);
    assert.doesNotMatch((await judge(page, CRASH)).text, /Counterexample \d/);
    const { text } = await judge(page, stored.code);
    assert.match(text, /^Counterexample 3 is fixed.*Counterexample 14 is fixed.*\(counterexample 15\)/s);
  }));
