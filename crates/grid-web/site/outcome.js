// Lays out the outcome of a judging: its report, and whatever kept it from having one.
/** @import { Outcome } from "./judging.js" */
import { make, verbatim } from "./dom.js";
import { installation } from "./installation.js";
import { howToInstall, notice, noticeOf } from "./notice.js";
import { reportElement } from "./report.js";
import { language, say } from "./words.js";

/** How lines start in other languages. Python could have them only in a comment or a string. */
const OTHER_LANGUAGES = [
  /^\s*(#\s*include\s*[<"]|using (namespace \w+|System[\w.]*);|(int|void) main\s*\()/m,
  /^\s*(import java\.|package [\w.]+;?\s*$|(public\s+)?class\s+\w+\s*\{|public static\b)/m,
  /^\s*((fn|fun|func) main\s*\(|(const|let|var) [\w[\], ]+ = |function \w+\s*\()/m,
];

/** @param {Outcome} outcome */
export function outcomeElements(outcome) {
  const { source, judged } = outcome;
  if (source.trim() === "") return [notice(say("no-code"), say("no-code-text"))];
  const verdict = judged?.reports[language()].verdict;
  const isForeign = verdict === "compile-error" && OTHER_LANGUAGES.some((it) => it.test(source));
  return [
    setback(outcome),
    // This is only a guess, so Python's own error is shown as well.
    isForeign && make("div.notice", make("h3", say("python-only")), installation(say("python-only-text"))),
    judged && reportElement(judged),
  ];
}

/**
 * What stopped the judging early, if anything did.
 * @param {Outcome} outcome
 */
function setback({ judged, trouble, fatalInput, lackedModule: name }) {
  if (name) return notice(say("browser-limit"), say("module-not-here", { name }), howToInstall());
  if (fatalInput !== null && judged) return notice(say("browser-limit"), say("stopped-before-cause"), howToInstall());
  if (fatalInput !== null) {
    const input = fatalInput && make("div.streams", make("div.input", verbatim(fatalInput)));
    return notice(say("browser-limit"), say("python-gave-out"), input, howToInstall());
  }
  if (trouble?.kind !== "stopped") return trouble && noticeOf(trouble);
  return notice(say("stopped"), judged ? say("stopped-before-cause") : say("stopped-before-verdict"));
}
