// The list of standings.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { nameTag, scoreOf } from "./plate.js";
import { ranking } from "./scene.js";

/** @import {Scene} from "./scene.js" */

/**
 * Everyone in order or, while the ranking is hidden, this screen's own seats.
 * @param {Scene} scene
 */
export function standings(scene) {
  const { game } = scene;
  const seats = scene.ranked ? ranking(game) : scene.mine;
  /** @param {number} seat */
  const level = (seat) => `${game.players[seat].points}/${game.players[seat].cards}`;
  const rows = seats.map((seat) => {
    const score = scoreOf(scene, seat);
    const taken = game.kind === "slaps" && game.players[seat].cards;
    return h(
      "li",
      { class: scene.mine.includes(seat) && "mine" },
      scene.ranked && h("b", {}, seats.findIndex((other) => level(other) === level(seat)) + 1),
      nameTag(scene.names[seat]),
      seat === scene.reader && h("small", { class: "badge gold" }, t("table.you")),
      taken ? h("small", { class: "muted" }, t("common.cards", { count: taken })) : null,
      score && h("b", {}, t(score.unit, score).replace("-", "−")),
    );
  });
  return h(
    "div",
    { class: "standings" },
    h("ol", { class: "plain" }, rows),
    !scene.ranked && h("p", { class: "muted" }, t("table.ranking_hidden")),
  );
}
