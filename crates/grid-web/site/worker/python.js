// Starts Pyodide with the harness in it, and enforces the limits of each run.
/** @import { PythonOutcome, PythonRun } from "./protocol.js" */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import interpreterUrl from "built:interpreter.bin";
import libraryUrl from "built:library.bin";

import harness from "../../../grid-workbench/support/judge_harness.py";
import probe from "../../../grid-workbench/support/judge_probe.py";
import recorder from "../../../grid-workbench/support/judge_variables.py";
import { download } from "./download.js";
import runner from "./judge_browser.py";
import { Limiter } from "./limiter.js";
import standIns from "./stand_ins.py";

const MODULES = {
  judge_browser: runner,
  judge_harness: harness,
  judge_probe: probe,
  judge_variables: recorder,
  stand_ins: standIns,
};
const [SUPPORT, STREAMS, HOME] = ["/support", "/streams", "/learner"];
/** Some ordinary work, and the time that a modest laptop takes for it. */
const YARDSTICK = { source: "len({(n % 50, n // 50 % 50) for n in range(200_000)})", milliseconds: 100 };
const MOST_SLOWDOWN = 8;

/** @typedef {Awaited<ReturnType<typeof startPython>>} Python */

/** @param {(fraction: number) => void} onProgress */
export async function startPython(onProgress) {
  const pyodide = await load(onProgress);
  const { FS } = pyodide;
  for (const folder of [SUPPORT, STREAMS, HOME]) FS.mkdir(folder);
  for (const [name, text] of Object.entries(MODULES)) FS.writeFile(`${SUPPORT}/${name}.py`, text);
  FS.chdir(HOME);
  const python = pyodide.runPython(`
    import sys
    sys.path.append("${SUPPORT}")
    from judge_browser import Runner
    Runner("${STREAMS}")`);
  const limiter = new Limiter(pyodide, STREAMS);
  let slowdown = 1;

  return {
    /** Times this device, so that runs get more time on a phone or a busy machine. */
    calibrate() {
      const start = performance.now();
      pyodide.runPython(YARDSTICK.source);
      slowdown = Math.min(Math.max((performance.now() - start) / YARDSTICK.milliseconds, 1), MOST_SLOWDOWN);
    },
    /** @type {(source: string, file: string) => string} */
    syntaxError: (source, file) => python.syntax_error(source, file),
    /**
     * @param {string} request
     * @param {(running: { input: string, seconds: number }) => void} onStart
     */
    run(request, onStart) {
      /** @type {PythonRun} */
      const run = JSON.parse(request);
      const seconds = run.seconds * slowdown;
      onStart({ input: run.input, seconds });
      python.prepare(request);
      limiter.start({ ...run, seconds });
      python.execute();
      const measured = limiter.finish();
      /** @type {PythonOutcome} */
      const outcome = { ...JSON.parse(python.finish()), ...measured, seconds: measured.seconds / slowdown };
      // Drop the traceback of a run that we stopped, since it shows our interrupt and not a bug.
      return outcome.passedLimit ? { ...outcome, stderr: "" } : outcome;
    },
  };
}

/** @param {(fraction: number) => void} onProgress */
async function load(onProgress) {
  let arrived = 0;
  const [interpreter, library] = await Promise.all(
    [interpreterUrl, libraryUrl].map((url) =>
      download(url, (bytes) => onProgress((arrived += bytes) / PYTHON_BYTES)),
    ),
  );
  // Pyodide fetches these two files itself, with no way to supply them or report progress, so
  // replace `fetch`. Pyodide needs nothing else, so from here on `fetch` reaches no host.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  return loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: JSON.stringify(lockFile),
    createPyodideModule,
    jsglobals: {},
  });
}
