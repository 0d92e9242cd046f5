// What the tests share. BIN_DIR names the binaries' folder. BROWSER=firefox picks that browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const BIN_DIR = path.resolve(
  process.env.BIN_DIR ?? fileURLToPath(new URL("../../../target/debug", import.meta.url)),
);
export const LAPTOP = { viewport: { width: 1366, height: 680 } };
export const PHONE = { viewport: { width: 390, height: 844 } };

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "replay-"));
let browser;

function findProgram(variable, names) {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((dir) => names.map((name) => path.join(dir, name)));
  const found = process.env[variable] || onPath.find((file) => fs.existsSync(file));
  assert.ok(found, `no ${names[0]} on PATH; install it, or name it in ${variable}`);
  return found;
}

function launch() {
  if (process.env.BROWSER === "firefox") {
    // This channel drives a stock Firefox, through WebDriver BiDi.
    const executablePath = findProgram("FIREFOX", ["firefox", "firefox-esr"]);
    return firefox.launch({ channel: "moz-firefox", executablePath });
  }
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

export async function newContext(options) {
  browser ??= await launch();
  return browser.newContext(options);
}

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/**
 * Runs `check` on the page at `url`, which must log no error and ask for nothing but itself. With
 * `served`, the browser is handed that page instead of fetching one.
 */
export async function visit(url, check, { served, ...options } = {}) {
  const context = await newContext({ offline: true, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => (problems.push("a dialog opened"), dialog.dismiss()));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) problems.push(message.text());
  });
  page.on("request", (request) => {
    if (request.url().split("#")[0] !== url.split("#")[0]) problems.push(request.url());
  });
  try {
    if (served) {
      await page.route("**", (route) => route.fulfill({ contentType: "text/html", body: served }));
    }
    // The test moves the page's clock, so that nothing depends on how fast the machine is.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.goto(url);
    await check(page);
  } finally {
    await context.close();
    assert.deepEqual(problems, []);
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const count = (page, selector) => page.locator(selector).count();

/** Whether all of `inner` lies in `outer`, or in the window. */
export async function liesIn(page, inner, outer) {
  const a = await page.locator(inner).first().boundingBox();
  const b = outer ? await page.locator(outer).boundingBox() : { x: 0, y: 0, ...page.viewportSize() };
  return a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
}

export async function assertShows(page, frame) {
  await page.getByRole("heading", { name: frame.title, exact: true }).waitFor();
  assert.deepEqual(await texts(page, "#sentences li"), frame.sentences);
  assert.deepEqual(await texts(page, "#status li"), frame.status);
  assert.equal(await count(page, "#board .pieces > *"), frame.pieces.length);
  assert.equal(await count(page, "#board .obstacle"), frame.obstacles.length);
  assert.equal(await count(page, "#board .outline"), frame.outline ? 1 : 0);
}
