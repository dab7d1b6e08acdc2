// The top of the ranking. The bottom is never put on a wall.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";

/** @import {Game} from "../lib/wire.js" */
/** @import {Child} from "../lib/dom.js" */

const LEADERS = 5;
const WINNERS = 24;

/** @param {number} count */
const more = (count) => count > 0 && h("p", { class: "muted" }, t("projector.more", { count }));

/** @type {(game: Game, names: string[]) => Child[]} */
export function leaders({ players }, names) {
  const scored = players
    .map(({ points = 0, cards = 0 }, seat) => ({ name: names[seat], points, cards }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points || a.cards - b.cards);
  const top = scored.slice(0, LEADERS);
  if (!top.length) return [];
  const rows = top.map(({ name, points }) => h("li", {}, h("span", {}, name), " ", h("b", {}, points)));
  const level = scored.slice(LEADERS).filter(({ points }) => points === top.at(-1)?.points);
  return [h("h2", {}, t("projector.leaders")), h("ol", { class: "plain" }, rows), more(level.length)];
}

/** @type {(game: Game, names: string[]) => Child[]} */
export function winners({ winners: seats, players }, names) {
  const points = players[seats[0]]?.points ?? 0;
  if (points <= 0) return [h("p", { class: "wall-headline" }, t("projector.thanks"))];
  const shown = seats.slice(0, WINNERS).map((seat) => h("li", {}, names[seat]));
  return [
    h("p", { class: "wall-headline" }, t("projector.won", { points: t("common.points", { count: points }) })),
    h("ul", { class: `plain wall-winners ${seats.length > 4 ? "many" : ""}` }, shown),
    more(seats.length - WINNERS),
  ];
}
