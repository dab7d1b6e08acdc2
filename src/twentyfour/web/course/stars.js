// What the map and its stops both show: a stop's name, its stars, and the card backs that stars earn.

import { cardBack, chosenBack } from "../lib/cards.js";
import { redrawDialogs } from "../lib/dialog.js";
import { button, h, svg } from "../lib/dom.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { STAR } from "./scenery.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {PathStop} from "../lib/wire.js" */

const EACH_STAR = [1, 2, 3];

/** @param {PathStop} stop */
export const placeOf = ({ name }) => `/course?stop=${name}`;

/** @param {PathStop} stop */
export const titleOf = ({ name, bot }) => t(bot ? `story.bot_${bot}` : `course.title_${name}`);

export const star = (won = true) =>
  svg(
    "svg",
    { class: won ? "course-star won" : "course-star", viewBox: "6 6 36 36", "aria-hidden": true },
    svg("path", { d: STAR }),
  );

/** @param {PathStop} stop */
export const starRow = ({ stars }) =>
  h(
    "span",
    { class: "course-stars", role: "img", "aria-label": t("course.stars_of", { stars }) },
    EACH_STAR.map((one) => star(one <= stars)),
  );

/**
 * What each of a stop's stars is for.
 * @param {PathStop} stop
 */
export const goals = ({ bot, stars }) =>
  h(
    "ol",
    { class: "plain course-goals" },
    EACH_STAR.map((one) =>
      h("li", {}, star(one <= stars), t(`course.${bot ? "duel" : "hands"}_star_${one}`)),
    ),
  );

/** @type {(name: string, lacking: number, redraw: () => void) => Child} Offers a back, `lacking` stars. */
export function backButton(name, lacking, redraw) {
  function choose() {
    if (lacking > 0) return;
    remember("own.back", name);
    redraw();
    redrawDialogs();
  }
  const note = lacking > 0 && h("small", {}, t("course.stars_to_go", { count: lacking }));
  return button([cardBack(name), t(`course.back_${name}`), " ", note], choose, {
    class: "course-back",
    "aria-pressed": name === chosenBack(),
    "aria-disabled": lacking > 0,
  });
}
