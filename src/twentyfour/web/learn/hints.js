// Hints in stages. The stage that has been asked for follows the player's steps.

import { api } from "../lib/api.js";
import { say } from "../lib/texts.js";

export const WHOLE_ANSWER = 4;

/** @type {Record<string, number>} Any other hint tells only whether 24 can be made. */
const STAGES = {
  "solver.hint_last": 2,
  "solver.hint_first": 3,
  "solver.hint_next": 3,
  "solver.hint_answer": WHOLE_ANSWER,
};

/**
 * What the hints up to a stage tell of a position; with `further`, one more hint if there is one.
 * @param {{cards: number[], taps?: import("../lib/wire.js").Tap[]}} position
 * @param {number} stage
 * @param {boolean} further
 */
export async function hintsFor(position, stage, further) {
  /** @type {{stages: import("../lib/wire.js").Phrase[]}} */
  const { stages } = await api("/api/practice/hints", { body: position });
  const hints = stages.map((phrase) => ({ text: say(phrase), stage: STAGES[phrase[0]] ?? 1 }));
  const reached = (further && hints.find((hint) => hint.stage > stage)?.stage) || stage;
  const known = hints.filter((hint) => hint.stage <= reached);
  // A later hint makes the first needless, and the whole answer all the others.
  const shown = reached === WHOLE_ANSWER || known.length === 1 ? known.slice(-1) : known.slice(1);
  return { stage: reached, lines: shown.map((hint) => hint.text) };
}
