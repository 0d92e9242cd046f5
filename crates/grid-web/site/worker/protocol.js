// The types of the messages between the page, the worker and the engine.

/**
 * @typedef {object} Jobs Each job's own fields in a request, and its reply.
 * @property {[{ scale: string, seed: number }, string]} generate
 * @property {[{ name: string, bytes: number[] }, string]} decode
 * @property {[{ text: string, case: number }, { page?: string, refusal?: string, fault?: Fault }]} solve
 * @property {[{ source: string, history: Kept[] }, Judged | null]} judge
 */

/**
 * @typedef {object} News What the worker says while it works. Each has one field.
 * @property {Solution} [solution]
 * @property {number} [downloaded] The part of Python that has arrived, from 0 to 1.
 * @property {{ label: string, fraction: number | null }} [progress]
 * @property {{ input: string, seconds: number }} [running] A run starts, and may take this long.
 * @property {true} [pythonDied]
 * @property {string} [lackedModule]
 * @property {Judged} [judged] A counterexample whose cause is still being sought.
 */

/**
 * @typedef {object} Ending What the worker says last. It has one field.
 * @property {unknown} [reply]
 * @property {string} [refusal] The engine's message for the visitor.
 * @property {"download" | "crash"} [mishap]
 */

/**
 * @typedef {object} Solution
 * @property {string} answer
 * @property {boolean} isLegal
 * @property {string} legality
 * @property {string | null} reading What was read, if the text could have meant something else.
 * @property {string[]} notes
 * @property {string} input As a judge would lay it out, with nothing else that was pasted.
 * @property {number} cases
 */

/**
 * @typedef {object} Fault Why an input cannot be read.
 * @property {number} line From 1.
 * @property {number} column In characters, from 1.
 * @property {string} message
 * @property {string | null} help
 */

/** @typedef {{ origin: string, input: string }} Kept An earlier counterexample. */

/** @typedef {{ generated: number, suite: string[] }} LeftOut The large cases that there was no time for. */

/**
 * @typedef {object} Judged
 * @property {Kept[]} history
 * @property {LeftOut} leftOut
 * @property {Record<string, Report>} reports By language.
 */

/**
 * @typedef {object} Report
 * @property {string} verdict As in the command line's JSON.
 * @property {boolean} mayBeSlowHere The time-out may be the browser's doing.
 * @property {Section[]} sections
 * @property {number[]} lines Those of the source that it points at, the likeliest cause first.
 */

/**
 * One part of a report. A counterexample's expected output comes first, and a replay's `case` is the
 * index of the case that its `page` shows.
 * @typedef {{ kind: "retried", items: { text: string, isFixed: boolean }[] }
 *   | { kind: "verdict", title: string, sentences: string[] }
 *   | { kind: "compiler", text: string }
 *   | { kind: "counterexample", heading: string, input: string, outputs: [heading: string, text: string][] }
 *   | { kind: "replay", input: string, case: number, page: string | null }
 *   | { kind: "habits", heading: string, items: { text: string, lines: string[] }[] }
 *   | { kind: "advice", heading: string, paragraphs: string[] }} Section
 */

/**
 * @typedef {object} Host What the engine calls. News, runs and outcomes pass as JSON.
 * @property {(news: string) => void} tell
 * @property {(source: string, file: string) => string} syntaxError
 * @property {(run: string) => string} run
 */

/**
 * @typedef {object} PythonRun
 * @property {string | null} source Null for the source of the run before.
 * @property {string} file
 * @property {string} input
 * @property {string[]} supplied Files that get a copy of the input.
 * @property {string[]} reserved Files that are read and removed after the run.
 * @property {string | null} watched Unless it is null, the variables are copied.
 * @property {string | null} setting What the probes do, if the source has any.
 * @property {number} seconds
 * @property {number} memory
 * @property {number} output
 */

/**
 * @typedef {object} PythonOutcome
 * @property {"time" | "output" | null} passedLimit
 * @property {number} seconds As a laptop would have taken.
 * @property {number} status
 * @property {boolean} readInput
 * @property {string} stdout
 * @property {string} stderr
 * @property {Record<string, string>} files
 * @property {string} variables
 * @property {string} lackedModule The standard module, if any, for want of which it failed.
 */

export {};
