// The site and the command line must say the same of the Python programs among the fixtures.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { command, fixture, judge, PUZZLES, ROOT, visit } from "./visit.js";

/** Their answers are right, so their verdict depends on the machine. */
const MERELY_SLOW = ["push-check-without-memo.py", "list-of-key-orders-per-cell.py", "marks-on-pop.py"];
/** The search for a fix is slow in a browser, so only these are compared unless PARITY is `all`. */
const SAMPLE = ["solution.py", "dead-knight-takes-orders.py", "zip-rotates-left.py", "negative-index-wraps.py"];
const isCompared = (name) => (process.env.PARITY === "all" ? !MERELY_SLOW.includes(name) : SAMPLE.includes(name));
/** An experiment leaves out a run that is slow, as more are in a browser, so its counts may differ. */
const gist = (text) => text.replaceAll("`", "").replace(/failed in .*? that had it, .*? others/g, "");

for (const puzzle of PUZZLES) {
  test(puzzle, (t) =>
    visit(`#puzzle=${puzzle}`, async (page) => {
      const programs = path.join(ROOT, "fixtures/programs", puzzle);
      const names = fs.readdirSync(programs, { recursive: true }).filter((name) => name.endsWith(".py"));
      assert.ok(names.length > 0);
      for (const name of names.filter((it) => isCompared(path.basename(it)))) {
        const report = JSON.parse(command(puzzle, ["judge", "--json", path.join(programs, name)]).stdout);
        await t.test(name, async () => {
          // Earlier counterexamples would go first, and the command has none.
          await page.evaluate(() => localStorage.clear());
          const { verdict, text } = await judge(page, fixture(`programs/${puzzle}/${name}`));
          assert.equal(verdict, report.verdict, text);
          if (verdict !== "wrong-answer") return;
          assert.equal(await page.textContent(".streams .input pre"), report.counterexample.input.trimEnd());
          for (const reason of report.reasons) assert.ok(gist(text).includes(gist(reason)), `${reason}\n${text}`);
        });
      }
    }),
  );
}
