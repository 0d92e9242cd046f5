// Enforces a run's limits from inside its own thread. A second thread could interrupt it only
// through shared memory, which needs HTTP headers that a static host does not send.
/** @import { PyodideAPI } from "pyodide" */
/** @import { PythonOutcome, PythonRun } from "./protocol.js" */

const SIGINT = 2;
const WASM_PAGE = 1 << 16;
/** How often the streams are measured. */
const TICK_MILLISECONDS = 2;

export class Limiter {
  #files;
  #streams;
  /** @type {PythonRun | null} */
  #run = null;
  /** @type {PythonOutcome["passedLimit"]} */
  #passed = null;
  #startedAt = 0;
  #measuredAt = 0;
  #browserRefusedMemory = false;

  /**
   * @param {PyodideAPI} pyodide
   * @param {string} streams The folder of the run's streams.
   */
  constructor(pyodide, streams) {
    this.#files = pyodide.FS;
    this.#streams = streams;
    // Python polls this buffer for signals every few steps, so a getter on it can check the limits.
    const buffer = Object.defineProperty({}, 0, { get: () => this.#signal(), set() {} });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (buffer));
    this.#limitGrowth();
  }

  /** @param {PythonRun} run */
  start(run) {
    [this.#run, this.#passed, this.#startedAt] = [run, null, performance.now()];
  }

  /** Returns the run's time and any limit it exceeded. Throws if the browser ran out of memory. */
  finish() {
    if (this.#browserRefusedMemory) throw new Error("the browser has no more memory");
    const now = performance.now();
    const passedLimit = this.#passed ?? this.#check(now);
    this.#run = null;
    return { passedLimit, seconds: (now - this.#startedAt) / 1000 };
  }

  /** A run is signalled once, since a second signal would interrupt the handler of the first. */
  #signal() {
    const now = performance.now();
    if (this.#passed || now < this.#measuredAt + TICK_MILLISECONDS) return 0;
    this.#measuredAt = now;
    this.#passed = this.#check(now);
    return this.#passed ? SIGINT : 0;
  }

  /** @param {number} now */
  #check(now) {
    if (!this.#run) return null;
    const { seconds, output } = this.#run;
    const [stdout, stderr] = [`${this.#streams}/stdout`, `${this.#streams}/stderr`];
    // Standard error has no limit, but is emptied so that it cannot fill the memory.
    if (this.#files.stat(stderr).size > output) this.#files.truncate(stderr, 0);
    if (this.#files.stat(stdout).size > output) return "output";
    return now - this.#startedAt > 1000 * seconds ? "time" : null;
  }

  /** Refuses to grow the heap past the limit, which Python reports as a `MemoryError`. */
  #limitGrowth() {
    const { prototype } = WebAssembly.Memory;
    const { grow } = prototype;
    const limiter = this;
    prototype.grow = function (/** @type {number} */ pages) {
      const size = this.buffer.byteLength + pages * WASM_PAGE;
      if (limiter.#run && size > limiter.#run.memory) throw new RangeError("past the memory limit");
      try {
        return grow.call(this, pages);
      } catch (error) {
        limiter.#browserRefusedMemory = true;
        throw error;
      }
    };
  }
}
