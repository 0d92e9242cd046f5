// A place identifies a frame as text, such as `step=3&part=2`. A step's first part is omitted.
/* global replayFrames, firstStep, lastStep, framesOf, wrongFrame */
/* exported placeOf, findPlace */

/** @param {number} index */
function placeOf(index) {
  const { step } = replayFrames[index];
  const part = index - framesOf(step).first + 1;
  return part > 1 ? `step=${step}&part=${part}` : `step=${step}`;
}

/**
 * The frame that `place` names, or the nearest one, or else the one that goes wrong.
 * @param {string} place
 * @returns {{ index: number, missingStep?: number }}
 */
function findPlace(place) {
  const query = new URLSearchParams(place);
  if (!query.has("step")) return { index: wrongFrame() ?? 0 };
  /** @type {(name: string, fallback: number) => number} */
  const read = (name, fallback) => Number(query.get(name)?.match(/^\d+$/)?.[0] ?? fallback);
  /** @type {(value: number, least: number, most: number) => number} */
  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
  const wanted = read("step", firstStep);
  const step = clamp(wanted, firstStep, lastStep);
  const { first, count } = framesOf(step);
  const index = first + clamp(read("part", 1), 1, count) - 1;
  return step === wanted ? { index } : { index, missingStep: wanted };
}
