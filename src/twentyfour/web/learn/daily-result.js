// A daily five's result, to look at and to share.

import { cardRow } from "../lib/cards.js";
import { copy } from "../lib/clipboard.js";
import { HANDS_A_DAY } from "../lib/constants.js";
import { dated } from "../lib/dates.js";
import { button, h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { dayOf } from "../lib/player.js";
import { minutes, t } from "../lib/texts.js";
import { facesOf } from "./answers.js";
import { solvedOf } from "./hand-set.js";

/** @import {Hand} from "./solo.js" */

const FOR_A_CHAT = { unaided: "✅", helped: "💡", missed: "❌" };

/** @param {Hand[]} hands */
export const isPerfect = (hands) => hands.every(({ ending }) => ending === "unaided");

/** @type {(hands: Hand[], day: string, streak: number) => import("../lib/dom.js").Child} */
export function result(hands, day, streak) {
  const [solved, time] = [solvedOf(hands), minutes(hands.reduce((total, { ms }) => total + ms, 0))];
  const marks = hands.map(({ ending }) => (ending ? FOR_A_CHAT[ending] : "⬜")).join("");
  const shared = `${t("common.title")} · ${t("learn.daily")} ${day}\n${marks} ${solved}/${HANDS_A_DAY} · ${time}`;
  const rows = hands
    .filter(({ ending }) => ending)
    .map((hand) => {
      const detail = h("small", { class: "muted" }, `${minutes(hand.ms)} · ${t("learn.see_answers")} ›`);
      const told = h("span", {}, t(`learn.end_${hand.ending}`), h("br"), detail);
      const place = `/solver?hand=${hand.cards}&answers`;
      return h("li", {}, link([cardRow(facesOf(hand)), told], place, { class: "button" }));
    });
  const summary = h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, dated(day, { dateStyle: "full" })),
    isPerfect(hands) && h("p", { class: "daily-perfect" }, t("learn.daily_perfect")),
    h("h2", {}, t("learn.daily_score", { solved, time })),
    streak > 1 && h("p", {}, h("span", { class: "badge gold" }, t("learn.streak", { count: streak }))),
    button(t("learn.copy_result"), () => copy(shared), { class: "primary big" }),
    day === dayOf() && h("p", { class: "muted" }, t("learn.daily_tomorrow")),
  );
  return h(
    "section",
    { class: "panel learn-columns daily-result" },
    summary,
    h("ol", { class: "plain stack" }, rows),
  );
}
