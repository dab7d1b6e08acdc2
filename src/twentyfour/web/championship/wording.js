// A championship in words.

import { dated } from "../lib/dates.js";
import { displayName, t } from "../lib/texts.js";

/** @import {Bulletin, Competitor, RoundScore} from "../lib/wire.js" */

export const PODIUM = 3;
const NAMED = 8;

/** @param {Competitor[]} people */
export function someNames(people) {
  const names = people.slice(0, NAMED).map(displayName);
  return people.length > NAMED
    ? [...names, t("championship.others", { count: people.length - NAMED })]
    : names;
}

/** @param {{title: string}} championship */
export const titleOf = ({ title }) => title || t("championship.title");

/** @param {{date: number}} championship */
export const dateOf = ({ date }) => dated(date, { dateStyle: "long" });

/** @param {Bulletin} news */
export function progress({ phase, paused, round, next, entrants }) {
  if (phase === "playing")
    return t(`championship.${round}`) + (paused ? ` · ${t("championship.paused")}` : "");
  if (phase === "between") return t("championship.next", { round: t(`championship.${next}`) });
  return t("championship.count", { count: entrants });
}

/** @param {Bulletin} news */
export function ownState({ state, outsider }) {
  // An outsider is shown no tables, and so cannot watch.
  return state && t(state === "late" && outsider ? "championship.too_late" : `championship.you_${state}`);
}

/** @param {Bulletin} news */
export const verdict = ({ champion }) =>
  champion ? t("championship.champion_is", { name: displayName(champion) }) : t("championship.no_champion");

/** @param {number} points */
export const signed = (points) => String(points).replace("-", "−");

/** @param {RoundScore} score one that is not what the table showed */
export function scaling({ round, at_table, points, scaled }) {
  const why = scaled.map((reason) => t(`championship.scaled_${reason}`));
  return t("championship.scaled", { round: t(`championship.${round}`), own: signed(at_table), points, why });
}
