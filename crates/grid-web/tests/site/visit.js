// Serves the built site under a path, as a static host would, and opens it in a real browser.
// SITE_DIR names the site's folder.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { after, before } from "node:test";

import { BIN_DIR, newContext } from "../browser.js";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const PUZZLES = ["knights", "maze-runner", "moon-keys"];
const SITE_DIR = process.env.SITE_DIR ?? path.join(ROOT, "target/site");
const BASE = "/some/path/";
/** A host need know no other types. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** What the server was asked for, the files that it is to withhold, and the folder that it serves. */
export const host = { requests: [], withholds: null, folder: SITE_DIR, url: "" };

const server = http.createServer((request, response) => {
  const name = request.url.replace(BASE, "") || "index.html";
  const isThere = fs.readdirSync(host.folder).includes(name);
  const body = isThere && !host.withholds?.test(name) && fs.readFileSync(path.join(host.folder, name));
  host.requests.push({ method: request.method, name, isThere, bytes: body.length ?? 0 });
  const type = TYPES[path.extname(name)] ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body || "");
});

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
});

after(() => server.close().closeAllConnections());

/** Runs `check` on a new visitor's page, which must raise no error and ask only for the site's files. */
export async function visit(hash, check, options = {}) {
  const context = await newContext({ locale: "en-US", ...options });
  const page = await context.newPage();
  const problems = [];
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 180_000));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    const isForeign = request.url().startsWith("http") && !request.url().startsWith(host.url);
    if (isForeign) problems.push(request.url());
  });
  // No test may touch the machine's own clipboard.
  await page.addInitScript(() => {
    // Like Safari, this copies only during the click itself.
    const writeText = async (text) => void (globalThis.copied = window.event?.type === "click" ? text : "too late");
    Object.defineProperty(navigator, "clipboard", { value: { writeText }, configurable: true });
  });
  host.requests = [];
  try {
    await page.goto(host.url + hash);
    await check(page);
    problems.push(...host.requests.filter(({ method, isThere }) => method !== "GET" || !isThere));
    assert.deepEqual(problems, []);
  } finally {
    host.withholds = null;
    await context.close();
  }
}

export const fixture = (name) => fs.readFileSync(path.join(ROOT, "fixtures", name), "utf8");

/** What the command line does with the same job. */
export function command(puzzle, words, options) {
  return spawnSync(path.join(BIN_DIR, puzzle), words, { encoding: "utf8", ...options });
}

/** Waits until some element that `selector` finds holds `text`. */
export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** The replay on show, as something to search in. */
export const replay = (page) => page.frameLocator("main > :not([hidden]) iframe");

export async function copyLink(page) {
  await page.evaluate(() => delete globalThis.copied);
  await page.click("main > :not([hidden]) .replay .bar button");
  return (await page.waitForFunction(() => globalThis.copied)).jsonValue();
}

/** Chooses a file with these `bytes` for the editor of this `kind`, or cancels if there are none. */
export async function openFile(page, kind, name, bytes) {
  await editor(page).waitFor();
  await page.evaluate(
    ([fileName, contents]) => {
      HTMLInputElement.prototype.click = function () {
        // iOS may ignore a picker that is not in the page.
        if (!this.isConnected) return;
        const transfer = new DataTransfer();
        if (contents) transfer.items.add(new File([Uint8Array.from(contents, (it) => it.charCodeAt(0))], fileName));
        this.files = transfer.files;
        this.dispatchEvent(new Event(contents ? "change" : "cancel"));
      };
    },
    [name, bytes?.toString("latin1")],
  );
  await page.click(`#open-${kind}`);
}

/** The editor of the view on show. */
export const editor = (page) => page.locator("main > :not([hidden]) .cm-content");

/** Replaces the editor's text, as selecting all and pasting does. */
export async function paste(page, source) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+A");
  await editor(page).evaluate((content, text) => {
    const clipboardData = { getData: (type) => (type === "text/plain" ? text : "") };
    content.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, source);
}

/** Waits until the editor holds `text`, which must be short enough for all of it to be drawn. */
export async function holds(page, text) {
  const isHeld = (wanted) => {
    const lines = document.querySelectorAll("main > :not([hidden]) .cm-line:not(:has(.cm-placeholder))");
    return Array.from(lines, (line) => line.textContent).join("\n").trim() === wanted;
  };
  await page.waitForFunction(isHeld, text.trim());
}

export const storedText = (page, key) => page.evaluate((it) => localStorage.getItem(`grid-judge/1/${it}`), key);
export const markedLines = (page) => page.locator("main > :not([hidden]) .cm-line.marked").allTextContents();

/** Opens the site in a second tab, which shares the storage of `page`. */
export async function secondTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(host.url + hash);
  return tab;
}

export const finished = (page) => page.locator("#judge[aria-busy=false]").waitFor();

/** Judges `source`, and gives the verdict's id, if there is one, and the text of the result. */
export async function judge(page, source) {
  if (source !== undefined) await paste(page, source);
  await page.click("#start");
  await finished(page);
  return page.locator("#result").evaluate((result) => ({
    verdict: result.querySelector(".report")?.dataset.verdict,
    text: result.textContent,
  }));
}
