// The other players, along the far edge of the table.

import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { createPlate } from "./plate.js";
import { ranking } from "./scene.js";

/** @import {Scene} from "./scene.js" */

const ROOMY = matchMedia("(min-width: 900px)");

/**
 * In a crowd: whoever answers, then the leaders. Otherwise everyone, clockwise from the reader.
 * @param {Scene} scene
 * @param {number} room how many plates fit
 */
function seatsOnShow({ game, mine, ranked }, room) {
  const count = game.players.length;
  const others = [...game.players.keys()]
    .map((step) => ((mine[0] ?? 0) + step) % count)
    .filter((seat) => !mine.includes(seat));
  if (others.length <= room) return others;
  const order = [game.answering ?? -1, ...(ranked ? ranking(game) : [])];
  return [...new Set(order)].filter((seat) => others.includes(seat)).slice(0, room - 1);
}

/** @param {() => void} onMore */
export function createRivals(onMore) {
  /** @type {Map<number, ReturnType<typeof createPlate>>} */
  const plates = new Map();
  const more = button("", onMore, { class: "rivals-more" });
  const el = h("section", { class: "rivals", "aria-label": t("table.others") });
  let drawn = "";

  /** @param {Scene} scene */
  function show(scene) {
    const { players, phase, kind } = scene.game;
    const others = players.length - scene.mine.length;
    const room = ROOMY.matches ? 6 : kind === "piles" ? 4 : 3;
    // Work is no race: in a class, nobody is shown falling behind.
    const seats = kind === "work" && others > room ? [] : seatsOnShow(scene, room);
    const shown = seats.map((seat) => {
      const plate = plates.get(seat) ?? createPlate(seat);
      plates.set(seat, plate);
      plate.show(scene);
      return plate.el;
    });
    const here = players.filter((player) => !player.away);
    more.textContent =
      phase === "work"
        ? t("table.finished", { count: here.filter((player) => player.done).length, total: here.length })
        : t("table.players", { count: players.length });
    if (drawn !== `${seats}/${others}`) fill(el, shown, seats.length < others && more);
    drawn = `${seats}/${others}`;
  }

  return { el, show };
}
