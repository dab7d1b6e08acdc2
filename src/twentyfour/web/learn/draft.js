// All that a browser keeps of a hand in play: half-entered steps, and the time so far. The app has the rest.

import { LONGEST_MS } from "../lib/constants.js";
import { keep, kept } from "../lib/storage.js";

/** @typedef {{id: string, taps: import("../lib/steps.js").Tap[], text: string, ms: number}} Draft */

const KEY = "own.drafts";
// Practice, a five, a stop of the path and some assignments may each have a hand in play.
const MOST_KEPT = 8;
// Where earlier releases kept whole hands.
const OLD_KEYS = ["practice", "daily", "own.chosen", "own.course", "own.assignment"];

/** @returns {Draft[]} the latest first */
export const drafts = () =>
  [kept(KEY)]
    .flat()
    .filter((one) => Array.isArray(Object(one).taps))
    .map(Object);

/** @param {string} id */
export const draftOf = (id) => drafts().find((draft) => draft.id === id);

/** @type {(id: string, draft: Omit<Draft, "id"> | null) => void} */
export function keepDraft(id, draft) {
  const others = drafts().filter((other) => other.id !== id);
  keep(KEY, draft ? [{ id, ...draft }, ...others].slice(0, MOST_KEPT) : others);
  for (const key of OLD_KEYS) keep(key, null);
}

/**
 * Counts thinking time: while the hand is in sight, and the player is not waiting for the app.
 * @param {number} ms so far
 */
export function stopwatch(ms) {
  let [waits, stalled] = [0, false];
  const running = () => (document.hidden || waits || stalled ? null : performance.now());
  let since = running();

  /** @param {number} [change] in the number of things that are waited for */
  function read(change = 0) {
    const now = performance.now();
    ms = Math.min(ms + Math.round(now - (since ?? now)), LONGEST_MS);
    waits += change;
    since = running();
    return ms;
  }

  return {
    read,
    /** @param {boolean} on the app has not answered, and the player has done nothing since */
    stall(on) {
      stalled = on;
      read();
    },
    /** @type {<T>(reply: Promise<T>) => Promise<T>} */
    during(reply) {
      read(1);
      return reply.finally(() => read(-1));
    },
  };
}
