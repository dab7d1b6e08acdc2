// Hints in stages. The stage that has been asked for follows the player's steps.

import { call } from "../lib/app.js";
import { say } from "../lib/texts.js";

/** @typedef {{text: string, stage: number}} Hint Stages go from 1 to WHOLE_ANSWER. */

export const WHOLE_ANSWER = 4;

/** @type {Record<string, number>} Any other hint tells only whether the target can be made. */
const STAGES = {
  "solver.hint_last": 2,
  "solver.hint_first": 3,
  "solver.hint_next": 3,
  "solver.hint_answer": WHOLE_ANSWER,
};

/**
 * @param {import("../lib/wire.js").Question} position
 * @returns {Promise<Hint[]>}
 */
export async function solverHints(position) {
  const { stages } = await call("practice_hints", { body: position });
  return stages.map((phrase) => ({ text: say(phrase), stage: STAGES[phrase[0]] ?? 1 }));
}

/**
 * What the hints up to a stage tell; with `further`, one more hint if there is one.
 * @param {Hint[]} hints
 * @param {number} stage
 * @param {boolean} further
 */
export function reveal(hints, stage, further) {
  const reached = (further && hints.find((hint) => hint.stage > stage)?.stage) || stage;
  const known = hints.filter((hint) => hint.stage <= reached);
  // A later hint makes the first needless, and the whole answer all the others.
  const shown = reached === WHOLE_ANSWER || known.length === 1 ? known.slice(-1) : known.slice(1);
  return { stage: reached, lines: shown.map((hint) => hint.text) };
}
