// Programs that do their worst to an interpreter that must be used again.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { command, fixture, judge, ROOT, sees, visit } from "./visit.js";

const RIGHT = fixture("programs/moon-keys/correct/solution.py");
const lines = (...all) => all.join("\n");

test("what would end a process gets a process's verdict", () =>
  visit("#puzzle=moon-keys", async (page) => {
    const runaway = (limit) => lines(`import sys; sys.setrecursionlimit(${limit})`, "def f(): f()", "input(); f()");
    for (const [source, verdict] of [
      [lines("input()", "while True: print('x' * 999)"), "output-limit"],
      [lines("input(); a = []", "while True: a.append([0] * 10**7)"), "memory-limit"],
      [runaway("20000"), "runtime-error"],
      [lines("while True:", "  try: input()", "  except: pass"), "time-limit"],
    ]) {
      assert.equal((await judge(page, source)).verdict, verdict, source);
      assert.equal(await page.locator("#result .notice").count(), 0, source);
    }
  }));

test("a right program is accepted, whatever it does to the interpreter", () =>
  visit("#puzzle=moon-keys", async (page) => {
    const source = lines(
      "import atexit, io, builtins, functools, math, os, sys, threading",
      "assert not hasattr(math, 'ran') and len([]) == 0",
      "math.ran = True",
      "sys.setrecursionlimit(10**6)",
      "sys.stdin = open(0)",
      "wrapped = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
      "sys.stdout = kept = io.StringIO()",
      "atexit.register(lambda: os.write(1, kept.getvalue().encode()))",
      "deep = functools.cache(lambda n: n and deep(n - 1))",
      "deep(2000)",
      "threading.stack_size(1 << 27)",
      `thread = threading.Thread(target=exec, args=(${JSON.stringify(RIGHT)}, {'__name__': '__main__'}))`,
      "thread.start(); thread.join()",
      "builtins.print = None",
      "os._exit(0)",
    );
    const { verdict, text } = await judge(page, source);
    assert.equal(verdict, "accepted", text);
  }));

test("a dead or frozen interpreter is called the browser's limit, and the code is kept", () =>
  visit("#puzzle=moon-keys", async (page) => {
    for (const source of ["import os; os.abort()", "import itertools; sum(itertools.repeat(0))"]) {
      const { verdict, text } = await judge(page, source);
      assert.equal(verdict, undefined, source);
      assert.match(text, /A limit of this browser.*no verdict on your code/s);
      await sees(page, ".cm-content", source);
    }
    assert.equal((await judge(page, "input(); print(-5)")).verdict, "wrong-answer");
  }));

test("a time-out on a large input, or a module that only the browser lacks, is not called a bug", () =>
  visit("#puzzle=moon-keys", async (page) => {
    const source = lines(
      "import io, sys",
      "text = sys.stdin.read()",
      "while len(text) > 2500: pass",
      "sys.stdin = io.StringIO(text)",
      RIGHT,
    );
    assert.match((await judge(page, source)).text, /^It did not finish in this browser/);
    const { verdict, text } = await judge(page, `from turtle import right\n${RIGHT}`);
    assert.equal(verdict, undefined);
    assert.match(text, /^A limit of this browser.*no module turtle/);

    const misspelt = await judge(page, `import colections\n${RIGHT}`);
    assert.equal(misspelt.verdict, "runtime-error");
    assert.doesNotMatch(misspelt.text, /limit of this browser|judge_harness/);
  }));

test("a right program that is slow on large cases is accepted, and told which were left out", () =>
  visit("#puzzle=moon-keys", async (page) => {
    const source = lines(
      "import io, sys, time",
      "text, start = sys.stdin.read(), time.time()",
      "while len(text) > 2500 and time.time() < start + 3: pass",
      "sys.stdin = io.StringIO(text)",
      RIGHT,
    );
    const { verdict, text } = await judge(page, source);
    assert.equal(verdict, "accepted", text);
    const [passed, leftOut] = text.match(/passed (\d+) cases.*, (\d+) of the large cases were left out/s).slice(1);
    const whole = command("moon-keys", ["judge", path.join(ROOT, "fixtures/programs/moon-keys/correct/solution.py")]);
    assert.ok(whole.stdout.includes(` ${Number(passed) + Number(leftOut)} cases`), whole.stdout + text);
    assert.match(text, /from the fixed suite: .*doors-everywhere/);
  }));
