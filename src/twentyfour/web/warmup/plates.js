// The warm-up's two plates: stars for the first hands, and for the last a race of a few cards.

import { h } from "../lib/dom.js";
import { lineIcon } from "../lib/icons.js";
import { current } from "../lib/player.js";
import { t } from "../lib/texts.js";
import { plateView, portraitOf } from "../table/plate.js";
import { track } from "../table/track.js";
import { botFace } from "../widgets/bots.js";
import { HANDS } from "./hands.js";

export const RIVAL = 1;
// With so few cards, the two that change hands are a long stride on the track.
const [DEALT, GIVEN] = [6, 2];
const STAR = "M12 2l3 6.6 7 .8-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.8z";

/**
 * The player's plate, and the rival's.
 * @param {number} at which hand
 * @param {boolean} won
 */
export function plates(at, won) {
  const racing = at === HANDS.length - 1;
  const given = won ? GIVEN : 0;
  /** @type {import("../widgets/bots.js").Mood | null} */
  const mood = won ? (racing ? "glum" : "glad") : null;
  const own = { face: portraitOf({ face: current().face }), cards: DEALT - given, leads: racing && won };
  const rival = { face: botFace("novice", mood), cards: DEALT + given, mood };
  const stars = HANDS.map((_, hand) =>
    h("i", { class: hand < at + Number(won) && "earned" }, lineIcon(STAR)),
  );
  /** @param {number} count */
  const score = (count) => (racing ? { cards: count, score: { unit: "common.cards", count } } : { cards: 0 });
  return [
    racing &&
      plateView({ ...own, ...score(own.cards), seat: 0, name: t("table.you"), mood: won ? "glad" : null }),
    plateView({
      ...rival,
      ...score(rival.cards),
      seat: RIVAL,
      name: t("table.level_novice"),
      duel: true,
      track: racing ? track([rival, own], DEALT) : h("span", { class: "track warmup-stars" }, stars),
    }),
  ];
}
