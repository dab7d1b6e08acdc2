// The line above a hand of a match: its clock, and the friend's slap when its moment comes.
//
// The clock runs from the deal to the answer, in sight or not, so nothing is gained by looking away.

import { draftOf } from "../learn/draft.js";
import { HANDS_A_FIVE, LONGEST_MS } from "../lib/constants.js";
import { element, h, render } from "../lib/dom.js";
import { screenSignal } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { minutes, t } from "../lib/texts.js";
import { friendName } from "./names.js";
import { seconds } from "./panels.js";

/** @import {Hand} from "../learn/solo.js" */
/** @import {MatchTurn, Submission} from "../lib/wire.js" */

const TICK_MS = 100;

export function createRace() {
  const el = element(h("div", { class: "friend-race" }));
  /** @type {{turn: MatchTurn, hand: Hand, name: string, since: number, slapped: boolean} | undefined} */
  let race;
  /** @type {Map<string, number>} When each move was first made. */
  const made = new Map();
  const gone = () => Math.min(Math.max(0, Date.now() - (race?.since ?? 0)), LONGEST_MS);

  function draw() {
    if (!race) return;
    const { turn, hand, name } = race;
    if (hand.open && !race.slapped && turn.slap_ms && gone() >= turn.slap_ms) {
      race.slapped = true;
      play("slap");
    }
    const friend = race.slapped
      ? t("friend.slapped", { name, time: seconds(turn.slap_ms) })
      : hand.open && t(turn.stage === "race" ? "friend.thinking" : "friend.setting", { name });
    const place = t("learn.hand_of", { number: turn.hands.length, hands: HANDS_A_FIVE });
    render(
      el,
      h("b", { role: "img", "aria-label": place }, `${turn.hands.length}/${HANDS_A_FIVE}`),
      h("p", { role: "status", class: race.slapped && "friend-slapped" }, friend),
      h("b", { role: "timer" }, hand.open && minutes(gone() - (gone() % 1000))),
    );
  }

  const timer = setInterval(draw, TICK_MS);
  screenSignal().addEventListener("abort", () => clearInterval(timer));
  return {
    /** @type {(turn?: MatchTurn, hand?: Hand) => HTMLElement | undefined} */
    show(turn, hand) {
      if (!turn || !hand) race = undefined;
      else if (hand !== race?.hand) {
        const since = Date.now() - Math.max(hand.ms, Number(draftOf(hand.id)?.ms) || 0);
        race = { turn, hand, name: friendName(turn.source), since, slapped: false };
      }
      draw();
      return race && el;
    },
    /**
     * An answer's time. One that has to be sent again keeps it, so a bad network costs nothing.
     * @param {Submission} submission
     */
    timeOf({ id, taps, text }) {
      const move = JSON.stringify([id, taps, text]);
      made.set(move, made.get(move) ?? gone());
      return made.get(move);
    },
  };
}
