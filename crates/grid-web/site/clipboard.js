// A button that copies text, and says that it did.
import { button } from "./dom.js";
import { say } from "./words.js";

const CONFIRMATION_MILLISECONDS = 1600;

/**
 * @param {string} label
 * @param {() => string} makeText It may not wait, since Safari copies only during the click itself.
 */
export function copyButton(label, makeText) {
  const element = button(label, async () => {
    const text = makeText();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // The clipboard is unavailable without HTTPS, and in a messenger app's built-in browser.
      prompt(say("copy-by-hand"), text);
      return;
    }
    element.textContent = say("copied");
    setTimeout(() => (element.textContent = label), CONFIRMATION_MILLISECONDS);
  });
  element.ariaLive = "polite";
  return element;
}
