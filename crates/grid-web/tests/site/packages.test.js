// What the site offers to someone who needs the installed commands.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { folder } from "../browser.js";
import { host, ROOT, visit } from "./visit.js";

const [ZIP, WINDOWS_WHEEL, LINUX_WHEEL] = ["p-windows.zip", "p-py3-none-win_amd64.whl", "p-py3-none-manylinux2014.whl"];

/** Builds and serves a site that carries files with these `names`. */
function serveWith(...names) {
  const files = names.map((name) => path.join(folder, name));
  for (const file of files) fs.writeFileSync(file, path.basename(file));
  host.folder = fs.mkdtempSync(path.join(folder, "site-"));
  const script = path.join(ROOT, "crates/grid-web/build/build.js");
  execFileSync(process.execPath, [script, path.join(ROOT, "target/site-engine"), host.folder, ...files]);
}

/** The text that a visitor from `system` sees, and the contents of the files that it links to. */
async function offerTo(system) {
  let offer;
  await visit("#puzzle=maze-runner&view=rules", async (page) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "userAgent", { value }), system);
    await page.reload();
    const text = await page.locator(".installation").innerText();
    const download = (links) => Promise.all(links.map(async ({ href }) => (await fetch(href)).text()));
    offer = { text, files: await page.locator(".installation [open] a").evaluateAll(download) };
  });
  return offer;
}

test("each system is offered its own package, with its commands", async () => {
  serveWith(ZIP, WINDOWS_WHEEL, LINUX_WHEEL, "p-source.zip");
  for (const [system, files, command] of [
    ["Windows NT 10.0", [ZIP, WINDOWS_WHEEL], ".\\maze-runner judge my.cpp"],
    ["X11; Linux x86_64", [LINUX_WHEEL], `pipx install ./${LINUX_WHEEL}`],
    ["Macintosh", ["p-source.zip"], "cargo install --locked --path crates/maze-runner"],
  ]) {
    const offer = await offerTo(system);
    assert.deepEqual(offer.files, files);
    assert.ok(offer.text.includes(command) && offer.text.includes("counterexample my.cpp"), offer.text);
    assert.equal(offer.text.includes("no ready-made package"), system === "Macintosh");
  }
});

test("a site with no packages says so, and still has the notices of what it is made of", async () => {
  serveWith();
  const { text, files } = await offerTo("Windows NT 10.0");
  assert.match(text, /no ready-made package.*Install Rust.*cargo install/s);
  assert.deepEqual(files, []);
  const notices = fs.readFileSync(path.join(host.folder, "notices.txt"), "utf8");
  for (const part of ["serde_json 1.", "@codemirror/view", "Pyodide (MPL-2.0)", "PYTHON SOFTWARE FOUNDATION LICENSE"]) {
    assert.ok(notices.includes(part), part);
  }
});
