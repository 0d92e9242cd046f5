// build.js ENGINE OUT [PACKAGE...]: writes the site into OUT, with each PACKAGE for visitors to
// download. ENGINE is the folder that `bindgen` wrote, with the notices of its crates.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import * as esbuild from "esbuild";

import { examples, markup } from "./content.js";

const [engine, out, ...downloads] = process.argv.slice(2).map((folder) => path.resolve(folder));
const crate = fileURLToPath(new URL("..", import.meta.url));
const pyodide = path.join(crate, "node_modules/pyodide");

/** @param {string} folder @param {string} name */
const compress = (folder, name) => gzipSync(fs.readFileSync(path.join(folder, name)), { level: 9 });

/** @type {Record<string, Buffer>} They are not called `.gz`, which some hosts would unpack. */
const COMPRESSED = {
  "engine.bin": compress(engine, "engine_bg.wasm"),
  "interpreter.bin": compress(pyodide, "pyodide.asm.wasm"),
  "library.bin": compress(pyodide, "python_stdlib.zip"),
};

/** @type {esbuild.Plugin} Finds what a script imports as `built:NAME`. */
const builtFiles = {
  name: "built",
  setup(build) {
    build.onResolve({ filter: /^built:/ }, (wanted) => {
      const name = wanted.path.replace("built:", "");
      return name in COMPRESSED ? { path: name, namespace: "built" } : { path: path.join(engine, name) };
    });
    build.onLoad({ filter: /./, namespace: "built" }, ({ path: name }) => {
      return { contents: COMPRESSED[name], loader: "file" };
    });
  },
};

/** @type {Set<string>} The folders of the packages that are in the site. */
const packages = new Set();

/**
 * Returns the bundle's file name, which includes a hash so that no cache mixes two versions.
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
async function bundle(entry, constants = {}) {
  const { metafile } = await esbuild.build({
    absWorkingDir: crate,
    entryPoints: [entry],
    outdir: out,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    metafile: true,
    loader: { ".ftl": "text", ".py": "text" },
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
    plugins: [builtFiles],
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = input.match(/^node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
    if (folder) packages.add(path.join(crate, folder));
  }
  const [file] = Object.entries(metafile.outputs).find(([, it]) => it.entryPoint === entry) ?? [];
  return path.basename(file ?? "");
}

/** @param {string} folder That of a package. */
function licence(folder) {
  const about = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? fs.readFileSync(path.join(folder, file), "utf8") : about.homepage;
  return `${about.name} ${about.version} (${about.license})\n\n${text}`;
}

const DOWNLOADS = downloads.map((file) => path.basename(file));
const WORKER_URL = await bundle("site/worker/worker.js", {
  PYTHON_BYTES: COMPRESSED["interpreter.bin"].length + COMPRESSED["library.bin"].length,
});
/** @type {Record<string, string>} */
const parts = {
  ...markup(),
  script: await bundle("site/main.js", { WORKER_URL, EXAMPLES: examples, DOWNLOADS }),
  style: await bundle("site/style/site.css"),
};
const template = fs.readFileSync(path.join(crate, "site/index.html"), "utf8");
fs.writeFileSync(path.join(out, "index.html"), template.replace(/\{\{(.+?)\}\}/g, (_, id) => parts[id]));
for (const file of downloads) fs.copyFileSync(file, path.join(out, path.basename(file)));
const texts = [path.join(crate, "../../LICENSE"), path.join(engine, "notices.txt")];
const notices = [...texts.map((file) => fs.readFileSync(file, "utf8")), ...[...packages].sort().map(licence)];
fs.writeFileSync(path.join(out, "notices.txt"), notices.join(`\n${"-".repeat(80)}\n`));
