// What a review says of the game as a whole: when it was, its odds, who ended it, and how to get its hands again.

import { dated } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { displayName, dotted, narrate, say, sentences, t } from "../lib/texts.js";
import { describePuzzle } from "../widgets/puzzle-choice.js";

/** @import {HandChoice, Reviewed} from "../lib/wire.js" */

/**
 * @param {Reviewed} game
 * @param {boolean} nameless
 */
export function facts({ review, date, players, stopped_by, odds, set_choice, decided }, nameless) {
  const when = dated(date, { dateStyle: "long", timeStyle: "short" });
  const stopper = stopped_by && !nameless && displayName(stopped_by);
  const terms = nameless ? [] : odds.map((line) => narrate(line, players.map(displayName)));
  return h(
    "div",
    { class: "review-facts" },
    h("p", { class: "muted" }, when),
    !isStandardPuzzle(review.puzzle) && h("p", {}, describePuzzle(review.puzzle)),
    terms.length > 0 && h("p", {}, h("b", {}, t("even.switch")), " · ", sentences(...terms)),
    review.stopped && h("p", {}, stopper ? t("story.stopped_by", { name: stopper }) : t("story.stopped")),
    decided && h("p", {}, say(decided)),
    set_choice && h("p", {}, h("b", {}, t("review.set", { seed: set_choice.seed })), " ", chosen(set_choice)),
  );
}

/**
 * How the hands were chosen, in the words of the form on which they must be chosen again.
 * @param {HandChoice} choice
 */
function chosen({ easiest, hardest, courts_ten, whole_numbers, solvable_only, ...range }) {
  // Another client may have chosen a band that is no run of levels.
  const ends = [easiest * 5 + 1, hardest * 5];
  const band = ends.every(Number.isInteger) && ends[0] <= ends[1];
  const [from, to] = band ? ends.map((level) => t(`learn.level_${level}`)) : [easiest, hardest];
  const parts = [
    t("worksheet.chosen", range),
    (easiest > 0 || hardest < 1) && t("review.set_band", { from, to }),
    courts_ten && t("worksheet.courts_ten"),
    whole_numbers && t("worksheet.whole_numbers"),
    !solvable_only && t("worksheet.chosen_unsolvable"),
  ];
  return h("small", { class: "muted" }, dotted(parts));
}
