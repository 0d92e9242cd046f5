// Opens a visitor's file as text, and decodes it as the command line would.
import { Engine, Unanswered } from "./engine.js";
import { say } from "./words.js";

/** A text box with more than this would make the page crawl. */
const MOST_MIB = 2;

const decoder = new Engine();

/**
 * Asks the visitor for a file. Throws an `Unanswered` if the file cannot be read.
 * @param {string} puzzle
 * @returns {Promise<{ name: string, text: string }>}
 */
export async function openFile(puzzle) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve, reject) => {
    picker.onchange = resolve;
    picker.oncancel = () => reject(new Unanswered("stopped"));
    picker.click();
  });
  const [file] = picker.files ?? [];
  const { name } = file;
  if (file.size > MOST_MIB << 20) {
    throw new Unanswered("refusal", say("file-too-large", { name, mib: MOST_MIB }));
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Unanswered("refusal", say("file-unreadable", { name }));
  });
  const bytes = [...new Uint8Array(buffer)];
  return { name, text: await decoder.call(puzzle, "decode", { name, bytes }) };
}
