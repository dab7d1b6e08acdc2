// A sprint in progress, as it is kept through a reload. Time counts only while a hand is in sight.

import { keep, kept } from "../lib/storage.js";

/** @import {Go, Track} from "../lib/wire.js" */
/**
 * @typedef {object} Sprint
 * @property {Track} track
 * @property {string} challenge the friend's, if any
 * @property {Go[]} goes what ended each hand so far
 * @property {number} ms on the hand in play
 * @property {number} pauses
 * @property {boolean} over
 */

const KEY = "own.sprint";

/** @type {(track: Track, challenge: string) => Sprint} */
export const newSprint = (track, challenge) => ({
  track,
  challenge,
  goes: [],
  ms: 0,
  pauses: 0,
  over: false,
});

/** @param {Sprint | null} sprint */
export const keepSprint = (sprint) => keep(KEY, sprint);

/** @returns {Sprint | null} */
export function keptSprint() {
  const sprint = Object(kept(KEY));
  // Earlier releases kept finished ones too.
  return !sprint.result && Array.isArray(sprint.goes) && Array.isArray(sprint.track?.hands) ? sprint : null;
}

/** @param {Go} go */
const isSkip = ({ taps, text }) => !taps?.length && !text;

/** @param {Sprint} sprint */
export const solvedIn = ({ goes }) => goes.filter((go) => !isSkip(go)).length;

/** @param {Sprint} sprint */
export const msLeft = ({ track, goes, ms }) =>
  goes.reduce((left, go) => left - go.ms - (isSkip(go) ? track.skip_ms : 0), track.total_ms - ms);
