// Shows the text that describes a frame.
/* global about, replayFrames, lastIndex, firstStep, lastStep, element, wording, framesOf */
/* global setText, setList, markStep */
/* exported positionOf, tellFrame, setUpStory */

/** @param {number} index */
function positionOf(index) {
  const { step } = replayFrames[index];
  const { first, count } = framesOf(step);
  const range = firstStep === 0 ? lastStep : `${firstStep}–${lastStep}`;
  const values = { step, range, part: index - first + 1, count };
  return wording(count > 1 ? "page-part" : "page-position", values);
}

/** @param {number} index */
function tellFrame(index) {
  const frame = replayFrames[index];
  const statusBefore = new Set(replayFrames[Math.max(index - 1, 0)].status);
  setText("position", positionOf(index));
  setText("title", frame.title);
  setList("sentences", frame.sentences);
  setList("status", frame.status, (item) => !statusBefore.has(item));
  markStep(frame.step);
  element("ending", HTMLElement).hidden = index < lastIndex;
  element("account", HTMLElement).scrollTop = 0;
}

function setUpStory() {
  setText("final-answer", about.answer);
  setList("ending-sentences", about.ending);
}
