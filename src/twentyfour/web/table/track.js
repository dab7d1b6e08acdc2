// The race to be rid of one's cards, drawn as a track: the fewer cards, the nearer the finish.

import { h } from "../lib/dom.js";

/** @import {Scene} from "./scene.js" */
/** @typedef {{face: import("../lib/dom.js").Child, cards: number, leads?: boolean}} Runner */

const LAST_CARDS = 4;
// A fair share of the deck starts a third of the way along, which leaves room to fall behind.
const LONGEST_PILE = 1.5;

/**
 * The track. It only repeats the numbers of cards, so a screen reader passes over it.
 * @param {Runner[]} runners one to a lane
 * @param {number} share of the deck, for each player
 */
export function track(runners, share) {
  const lanes = runners.map(({ face, cards, leads }) =>
    h(
      "span",
      { class: "track-lane", "data-leads": leads, "--run": Math.max(0, 1 - cards / (LONGEST_PILE * share)) },
      face,
    ),
  );
  return h("span", { class: "track", "aria-hidden": true }, lanes);
}

/**
 * Whether a seat is ahead of everyone else, in a race whose standings are on show.
 * @type {(scene: Scene, seat: number) => boolean}
 */
export function leads({ game: { standings, traits }, ranked }, seat) {
  return ranked && traits.races && standings[0].seat === seat && standings[1]?.place > 1;
}

/**
 * The key of the words that say that a race is near its end, if it is.
 * @param {Scene} scene
 */
export function buildUp({ game: { traits, players, phase, layout_number, layouts } }) {
  if (!traits.races || phase === "over") return null;
  if (layouts && layout_number >= Math.max(2, layouts)) return "table.last_hand";
  return traits.piles && players.some(({ cards = 0 }) => cards <= LAST_CARDS) ? "table.last_cards" : null;
}

/**
 * How a seat's face looks.
 * @type {(scene: Scene, seat: number) => import("../widgets/bots.js").Mood | null}
 */
export function moodOf(scene, seat) {
  const { phase, outcome, answering } = scene.game;
  if (phase === "over") return scene.winners.length ? (scene.winners.includes(seat) ? "glad" : "glum") : null;
  if (phase === "answer") return answering === seat ? null : "tense";
  if (outcome?.kind === "right" || outcome?.kind === "wrong")
    return (outcome.seat === seat) === (outcome.kind === "right") ? "glad" : "glum";
  return buildUp(scene) && !leads(scene, seat) ? "tense" : null;
}
