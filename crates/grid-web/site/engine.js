// The page's interface to a worker. It runs one job at a time, and a new job cancels the last.
/** @import { Ending, Jobs, News } from "./worker/protocol.js" */
import { language } from "./words.js";

/** A run that is silent this long past its limit is stuck where Python cannot be interrupted. */
const GRACE_SECONDS = 6;

/** A job that gave no reply. */
export class Unanswered extends Error {
  /**
   * @param {"refusal" | "download" | "crash" | "frozen" | "stopped"} kind
   * @param {string} [message] The engine's own words, for a refusal.
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((error: Unanswered) => void) | null} */
  #reject = null;
  #watchdog = 0;

  /** Loads the engine ahead of the first job. */
  start() {
    this.#worker ??= new Worker(new URL(WORKER_URL, import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#abandon("download");
    return this.#worker;
  }

  /**
   * @template {keyof Jobs} Job
   * @param {string} puzzle
   * @param {Job} job
   * @param {Jobs[Job][0]} fields
   * @param {(news: News) => void} [onNews]
   * @returns {Promise<Jobs[Job][1]>}
   */
  call(puzzle, job, fields, onNews = () => {}) {
    this.stop();
    const worker = this.start();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onmessage = (/** @type {MessageEvent<{ news?: News, ending: Ending }>} */ event) => {
        const { news, ending } = event.data;
        this.#watch(news?.running?.seconds);
        if (news) return onNews(news);
        if (ending.mishap) return this.#abandon(ending.mishap);
        this.#reject = null;
        if (ending.refusal) reject(new Unanswered("refusal", ending.refusal));
        else resolve(/** @type {Jobs[Job][1]} */ (ending.reply));
      };
      worker.postMessage({ puzzle, language: language(), job, ...fields });
    });
  }

  /** Ends the job, if there is one. */
  stop() {
    if (this.#reject) this.#abandon("stopped");
  }

  /** Ends the worker, with all that it has loaded. */
  discard() {
    this.#abandon("stopped");
  }

  /** @param {number} [seconds] How long the run that has just begun may take. */
  #watch(seconds) {
    clearTimeout(this.#watchdog);
    if (seconds === undefined) return;
    this.#watchdog = setTimeout(() => this.#abandon("frozen"), 1000 * (seconds + GRACE_SECONDS));
  }

  /** @param {Unanswered["kind"]} kind */
  #abandon(kind) {
    this.#watch();
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#reject?.(new Unanswered(kind));
    [this.#worker, this.#reject] = [null, null];
  }
}
