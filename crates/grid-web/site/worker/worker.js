// Runs the engine off the page's thread, so that the page can terminate it at any time.
/** @import { Ending, Host, News } from "./protocol.js" */
/** @import { Python } from "./python.js" */
import startEngine, { call } from "built:engine.js";
import engineUrl from "built:engine.bin";

import { download } from "./download.js";

const engine = download(engineUrl).then((bytes) => startEngine({ module_or_path: bytes }));
// Ignore a loading failure here. The first job reports it, and that may come later.
engine.catch(() => {});
/** @type {Python | undefined} */
let python;

/** @param {News} news */
const tell = (news) => postMessage({ news });

/** @type {Host} */
const host = {
  tell: (news) => tell(JSON.parse(news)),
  syntaxError: (source, file) => usePython((it) => it.syntaxError(source, file)),
  run(run) {
    const outcome = usePython((it) => it.run(run, (running) => tell({ running })));
    const { lackedModule } = outcome;
    if (!lackedModule) return JSON.stringify(outcome);
    // A module that the browser lacks is not the program's fault, so do not report a failure.
    tell({ lackedModule });
    throw new Error(`the browser lacks ${lackedModule}`);
  },
};

/**
 * An interpreter that has failed once cannot be trusted again.
 * @template T
 * @param {(python: Python) => T} use
 */
function usePython(use) {
  try {
    if (!python) throw new Error("Python has died");
    return use(python);
  } catch (error) {
    python = undefined;
    tell({ pythonDied: true });
    throw error;
  }
}

/**
 * @param {{ job: string }} request
 * @returns {Promise<Ending>}
 */
async function answer(request) {
  try {
    if (request.job === "judge" && !python) {
      tell({ downloaded: 0 });
      const { startPython } = await import("./python.js");
      python = await startPython((downloaded) => tell({ downloaded }));
    }
    await engine;
  } catch {
    return { mishap: "download" };
  }
  try {
    if (request.job === "judge") usePython((it) => it.calibrate());
    return { reply: JSON.parse(call(JSON.stringify(request), host)) };
  } catch (error) {
    // The engine's own errors are plain `Error`s. A WebAssembly trap means it ran out of memory.
    const isRefusal = error instanceof Error && error.constructor === Error;
    return isRefusal ? { refusal: error.message } : { mishap: "crash" };
  }
}

addEventListener("message", async ({ data }) => postMessage({ ending: await answer(data) }));
