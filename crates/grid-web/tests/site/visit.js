// Serves the built site under a path, as a static host would, and opens it in a real browser.
// SITE_DIR names the site's folder.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { after, before } from "node:test";

import { BIN_DIR, newPage } from "../browser.js";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const PUZZLES = ["knights", "maze-runner", "moon-keys"];
const SITE_DIR = process.env.SITE_DIR ?? path.join(ROOT, "target/site");
const BASE = "/some/path/";
/** A host need know no other types. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** What the server was asked for, and the files that it is to withhold. */
export const host = { requests: [], withholds: null, url: "" };

const server = http.createServer((request, response) => {
  const name = request.url.replace(BASE, "") || "index.html";
  const isThere = fs.readdirSync(SITE_DIR).includes(name);
  const body = isThere && !host.withholds?.test(name) && fs.readFileSync(path.join(SITE_DIR, name));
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
  const page = await newPage({ locale: "en-US", ...options });
  const problems = [];
  page.setDefaultTimeout(180_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    const isForeign = request.url().startsWith("http") && !request.url().startsWith(host.url);
    if (isForeign) problems.push(request.url());
  });
  // No test may touch the machine's own clipboard.
  await page.addInitScript(() => {
    const writeText = async (text) => void (globalThis.copied = text);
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
    await page.close();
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

/** Gives the file chooser that `button` opens a file with these `bytes`. */
export async function openFile(page, button, name, bytes) {
  await page.evaluate(
    ([fileName, contents]) => {
      HTMLInputElement.prototype.click = function () {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(contents)], fileName));
        this.files = transfer.files;
        this.dispatchEvent(new Event("change"));
      };
    },
    [name, [...bytes]],
  );
  await page.click(button);
}

/** Replaces the editor's text, as selecting all and pasting does. */
export async function paste(page, source) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+A");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = { getData: (type) => (type === "text/plain" ? text : "") };
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, source);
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
