// Opens a visitor's file as text, and decodes it as the command line would.
import { byId, fill } from "./dom.js";
import { Engine, Unanswered } from "./engine.js";
import { noticeOf } from "./notice.js";
import { route, watch } from "./state.js";
import { say } from "./words.js";

/** An editor with more than this would make the page crawl. */
const MOST_MIB = 2;

const decoder = new Engine();

/**
 * Makes the button `open-KIND` ask for a file. If the file is refused, that is said beside the
 * button until the next change, and nothing else on the page is touched.
 * @param {"code" | "input"} kind
 * @param {(text: string) => void} onOpen
 */
export function offerToOpen(kind, onOpen) {
  // The picker is part of the page, since iOS may otherwise never report the choice.
  const [picker, refusal] = [byId(`${kind}-file`, HTMLInputElement), byId(`${kind}-refusal`, HTMLElement)];
  byId(`open-${kind}`, HTMLElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [[file], { puzzle, view }] = [picker.files ?? [], route];
    // Choosing the same file again must count as a change too.
    picker.value = "";
    if (!file) return;
    try {
      const text = await read(file);
      if (route.puzzle === puzzle && route.view === view) onOpen(text);
    } catch (error) {
      fill(refusal, noticeOf(error));
    }
  });
  watch(() => fill(refusal));
}

/** @param {File} file */
async function read(file) {
  const { name } = file;
  if (file.size > MOST_MIB << 20) {
    throw new Unanswered("refusal", say("file-too-large", { name, mib: MOST_MIB }));
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Unanswered("refusal", say("file-unreadable", { name }));
  });
  return decoder.call(route.puzzle, "decode", { name, bytes: [...new Uint8Array(buffer)] });
}
