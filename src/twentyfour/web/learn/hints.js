// Asking for hints. The app notes each one that it gives, on the hand if the player has it open.

import { call } from "../lib/app.js";
import { WHOLE_ANSWER } from "../lib/constants.js";
import { h } from "../lib/dom.js";
import { current } from "../lib/player.js";
import { say } from "../lib/texts.js";

/** @import {Hints, Question} from "../lib/wire.js" */

/**
 * The hints up to a stage, and one more if there is one.
 * @param {Question & {stage: number}} body
 * @param {() => Promise<boolean>} [mayGiveAway] asked before the whole answer is
 */
export async function nextHint(body, mayGiveAway = async () => true) {
  const { token } = current();
  /** @param {number} stage */
  const upTo = (stage) => call("practice_hints", { body: { ...body, stage } }, token);
  const hints = await upTo(body.stage + 1 < WHOLE_ANSWER ? body.stage + 1 : body.stage);
  if (hints.stage > body.stage || !hints.next) return hints;
  return hints.next < WHOLE_ANSWER || (await mayGiveAway()) ? upTo(hints.next) : hints;
}

/**
 * The hints to show. A later one makes the first needless, and the whole answer all the others.
 * @param {Hints} hints
 */
export const hintLines = ({ stages, stage }) =>
  stages.slice(stage === WHOLE_ANSWER || stages.length === 1 ? -1 : 1).map((hint) => h("p", {}, say(hint)));
