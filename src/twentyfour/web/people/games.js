// A player's games and bests, each leading to its review.

import { cardRow, facesFor } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { displayName, dotted, listed, minutes, t } from "../lib/texts.js";
import { bandOf } from "../widgets/bots.js";
import { seconds, shortDate } from "./charts.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Career, PastGame, Summary} from "../lib/wire.js" */

/** @param {PastGame} game */
const reviewOf = ({ code, number }) => `/t/${code}/review?game=${number}&filed`;

/** @param {PastGame[]} games */
export const gameList = (games) => h("ol", { class: "plain stack progress-list" }, games.map(gameRow));

/** @param {PastGame} game */
function gameRow(game) {
  const { summary, rivals, date } = game;
  const others = summary.players - summary.seats.length;
  const company =
    others > rivals.length
      ? t("people.player_count", { count: summary.players })
      : listed(rivals.map(displayName));
  const title = dotted([t(`formats.${summary.format}_name`), company]);
  const words = h(
    "span",
    {},
    title,
    " ",
    h("small", { class: "muted" }, `${shortDate(date)} · ${score(summary)}`),
  );
  const badge = outcome(summary);
  const row = [words, " ", badge && h("span", { class: summary.won ? "badge gold" : "badge" }, badge)];
  return h("li", { key: reviewOf(game) }, link(row, reviewOf(game), { class: "button" }));
}

/** @param {Summary} summary */
function outcome({ won, stopped, by_bot, place, players }) {
  if (by_bot) return t("people.by_bot");
  if (won) return t("people.won");
  if (stopped) return t("people.stopped");
  return place && players > 1 ? t("people.place", { place }) : "";
}

/** @param {Summary} summary */
function score({ piles, score, rival, solved }) {
  if (score === null || rival === null) return t("people.solved", { count: solved });
  return t(piles ? "people.cards_left" : "people.points", { score, rival });
}

/**
 * A row for each of the player's bests.
 * @param {Career} career
 * @returns {Child[]}
 */
export function bestRows({ bests, quickest_ms, run: unaided, best_day, sprint, sprint_courts }) {
  const { quickest, run, beaten } = bests;
  /** @type {(name: string, figure: Child, game?: PastGame, more?: Child) => Child} */
  function row(name, figure, game, more) {
    const content = [h("span", {}, t(`people.best_${name}`), more), " ", h("b", {}, figure)];
    return h(
      "li",
      { key: name },
      game ? link(content, reviewOf(game), { class: "button" }) : h("div", {}, content),
    );
  }
  const cards = quickest && cardRow(facesFor(quickest.summary.quickest_cards));
  return [
    quickest && row("quickest", seconds(Number(quickest.summary.quickest_ms) / 1000, 1), quickest, cards),
    run && row("run", run.summary.run, run),
    beaten && row("beaten", t(`story.bot_${bandOf(beaten.summary.beaten ?? 0)}`), beaten),
    quickest_ms !== null && row("practice", seconds(quickest_ms / 1000, 1)),
    unaided > 1 && row("unaided", unaided),
    sprint && row("sprint", sprint),
    sprint_courts && row("sprint_courts", sprint_courts),
    best_day && row("daily", minutes(best_day.ms)),
  ].filter(Boolean);
}
