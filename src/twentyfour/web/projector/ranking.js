// The top of the standings. The bottom is never put on a wall.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { decided, stoppage } from "../table/wording.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Scene} from "../table/scene.js" */

const LEADERS = 5;
const WINNERS = 24;

/** @param {number} count */
const more = (count) => count > 0 && h("p", { class: "muted" }, t("projector.more", { count }));

/** @type {(scene: Scene) => Child[]} */
export function leaders({ game, table, names }) {
  const scored = game.standings.filter(({ score }) => score > 0 || table.directed);
  const top = scored.slice(0, LEADERS);
  if (!top.length) return [];
  const rows = top.map(({ seat, score, place }) => {
    const parted = game.standings.some((other) => other.score === score && other.place !== place);
    const cards = parted && h("small", {}, t("common.cards", { count: game.players[seat].cards ?? 0 }));
    return h("li", {}, h("span", {}, names[seat]), " ", cards, " ", h("b", {}, score));
  });
  const level = scored.slice(LEADERS).filter(({ place }) => place === top.at(-1)?.place);
  return [h("h2", {}, t("projector.leaders")), h("ol", { class: "plain" }, rows), more(level.length)];
}

/** @type {(scene: Scene) => Child[]} */
export function winners(scene) {
  const { winners: seats, game, names } = scene;
  if (!seats.length)
    return [h("p", { class: "wall-headline" }, t("projector.thanks")), h("p", {}, stoppage(scene))];
  const points = t("common.points", { count: game.standings[0].score });
  const shown = seats.slice(0, WINNERS).map((seat) => h("li", {}, names[seat]));
  return [
    h("p", { class: "wall-headline" }, t("projector.won", { points })),
    h("ul", { class: `plain wall-winners ${seats.length > 4 ? "many" : ""}` }, shown),
    more(seats.length - WINNERS),
    scene.table.decided && h("p", {}, decided(scene)),
  ];
}
