// Holds a run to its limits from inside its own thread. A second thread could interrupt it only
// through shared memory, which takes headers that a static host does not send.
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
    // Python reads this buffer every few steps to look for a signal, so a getter sees each read.
    const buffer = Object.defineProperty({}, 0, { get: () => this.#signal(), set() {} });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (buffer));
    this.#limitGrowth();
  }

  /** @param {PythonRun} run */
  start(run) {
    [this.#run, this.#passed, this.#startedAt] = [run, null, performance.now()];
  }

  /** How long the run took, and the limit that it passed. It throws if the browser gave out first. */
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
    // Standard error has no limit, so it is only kept from filling the memory.
    if (this.#files.stat(stderr).size > output) this.#files.truncate(stderr, 0);
    if (this.#files.stat(stdout).size > output) return "output";
    return now - this.#startedAt > 1000 * seconds ? "time" : null;
  }

  /** Python takes a refusal to grow its heap as a `MemoryError`. */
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
