// The judge's report on the page of a counterexample, and the marks on the step that goes wrong.
/* global about, replayFrames, element, wording, framesOf */
/* global setText, setList, setVerbatim, drawComparison */
/* exported wrongFrame, drawReport, markStep */

/**
 * @typedef {object} JudgeReport As counterexample.rs writes it.
 * @property {string} verdict
 * @property {string} replayed Says which part of the input the replay shows.
 * @property {string} input
 * @property {string} expected
 * @property {string} outputHeading
 * @property {string} output
 * @property {string} stderr
 * @property {string[]} reasons
 * @property {[string, string, string] | null} listing The source before, on and after the line to
 *   look at.
 * @property {number | null} step The one that goes wrong, if that is known.
 * @property {boolean} isAtStepEnd Whether it shows in that step's last frame, and not its first.
 * @property {Comparison | null} comparison
 */

const wrongHere = element("wrong-here", HTMLElement);
const goToWrong = element("go-to-wrong", HTMLButtonElement);

/** The index of the frame that goes wrong, or null if none is known to. */
function wrongFrame() {
  const { report } = about;
  if (!report || report.step === null) return null;
  const { first, count } = framesOf(report.step);
  return report.isAtStepEnd ? first + count - 1 : first;
}

/**
 * @param {JudgeReport} report
 * @param {(index: number) => void} goToFrame
 */
function drawReport(report, goToFrame) {
  document.body.classList.add("judged");
  element("report", HTMLElement).hidden = false;
  setText("verdict", report.verdict);
  setText("replayed", report.replayed);
  setText("output-heading", report.outputHeading);
  for (const id of /** @type {const} */ (["input", "expected", "output", "stderr"])) {
    setVerbatim(id, report[id]);
  }
  element("errors", HTMLElement).hidden = report.stderr.trim() === "";
  setList("reasons", report.reasons);
  element("why", HTMLElement).hidden = report.reasons.length === 0;
  if (report.listing) drawListing(report.listing);
  if (report.comparison) drawComparison(report.comparison);

  const index = wrongFrame();
  if (index === null) return;
  const mark = element("slider-mark", HTMLElement);
  mark.style.setProperty("--at", String(index / Math.max(replayFrames.length - 1, 1)));
  mark.hidden = false;
  // The step is certain only if a variable was seen to differ. Otherwise it is only likely.
  wrongHere.textContent = wording(report.comparison ? "page-wrong-here" : "page-likely-here");
  goToWrong.textContent = wording("page-go-to-wrong", { step: replayFrames[index].step });
  goToWrong.addEventListener("click", () => {
    goToFrame(index);
    // The button is now hidden, so move the keyboard's focus before it is lost.
    element("account", HTMLElement).focus({ preventScroll: true });
  });
}

/** @param {[string, string, string]} listing */
function drawListing([before, line, after]) {
  const [listing, mark] = [element("listing", HTMLElement), document.createElement("mark")];
  mark.textContent = line;
  listing.replaceChildren(before, mark, after);
  listing.hidden = false;
}

/**
 * Marks the panel of `step` if that step goes wrong, or else shows a button to the one that does.
 * @param {number} step
 */
function markStep(step) {
  const { report } = about;
  if (!report || report.step === null) return;
  const isWrong = step === report.step;
  wrongHere.hidden = !isWrong;
  goToWrong.hidden = isWrong;
  element("comparison", HTMLElement).hidden = !(isWrong && report.comparison);
}
