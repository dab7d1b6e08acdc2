// A month of the daily five. A day that was played leads to its result.

import { HANDS_A_DAY } from "../lib/constants.js";
import { dated } from "../lib/dates.js";
import { button, h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { dayOf } from "../lib/player.js";
import { t } from "../lib/texts.js";

/** @import {Day} from "../lib/wire.js" */

const MARKS = { perfect: "★", whole: "✓", begun: "…" };

/**
 * @param {Day[]} days oldest first
 * @param {number} back how many months before this one
 * @param {(back: number) => void} turn
 */
export function calendar(days, back, turn) {
  const now = new Date();
  /** @param {number} day of the month that is shown, and on past either end of it */
  const dateOf = (day) => new Date(now.getFullYear(), now.getMonth() - back, day, 12);
  const first = dateOf(1);
  const monday = 1 - ((first.getDay() + 6) % 7);
  const week = (/** @type {number} */ number) =>
    Array.from({ length: 7 }, (_, at) => dateOf(monday + 7 * number + at));
  const inMonth = (/** @type {Date} */ date) => date.getMonth() === first.getMonth();
  const weeks = [0, 1, 2, 3, 4, 5].map(week).filter((dates) => dates.some(inMonth));
  const month = dated(first, { month: "long", year: "numeric" });

  /** @type {(sign: string, key: string, to: number, possible: boolean) => import("../lib/dom.js").Child} */
  const turner = (sign, key, to, possible) =>
    button(sign, () => possible && turn(to), {
      class: "quiet",
      "aria-label": t(key),
      "aria-disabled": !possible,
    });
  const weekdays = week(0).map((date) =>
    h(
      "th",
      { scope: "col" },
      h("span", { "aria-hidden": true }, dated(date, { weekday: "narrow" })),
      h("span", { class: "visually-hidden" }, dated(date, { weekday: "long" })),
    ),
  );
  const rows = weeks.map((dates) =>
    h(
      "tr",
      {},
      dates.map((date) => (inMonth(date) ? cell(date, days) : h("td"))),
    ),
  );
  return [
    h(
      "div",
      { class: "calendar-head" },
      turner("‹", "people.earlier_month", back + 1, days.length > 0 && days[0].date < dayOf(first)),
      h("h3", { "aria-live": "polite" }, month),
      turner("›", "people.later_month", back - 1, back > 0),
    ),
    h(
      "table",
      { class: "calendar", "aria-label": month },
      h("thead", {}, h("tr", {}, weekdays)),
      h("tbody", {}, rows),
    ),
    h("small", { class: "muted", "aria-hidden": true }, t("people.calendar_key")),
  ];
}

/** @type {(date: Date, days: Day[]) => import("../lib/dom.js").Child} */
function cell(date, days) {
  const name = dayOf(date);
  const day = days.find((one) => one.date === name);
  const how = day && (day.unaided >= HANDS_A_DAY ? "perfect" : day.hands >= HANDS_A_DAY ? "whole" : "begun");
  const played = how && [
    date.getDate(),
    h("b", { "aria-hidden": true }, MARKS[how]),
    h("span", { class: "visually-hidden" }, ` ${t(`people.day_${how}`)}`),
  ];
  const content = played ? link(played, `/daily?day=${name}`) : date.getDate();
  return h("td", { class: how, "aria-current": name === dayOf() && "date" }, content);
}
