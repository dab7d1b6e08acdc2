// The other players, along the far edge of the table.

import { button, h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { plate } from "./plate.js";

/** @import {Scene} from "./scene.js" */

const ROOMY = matchMedia("(min-width: 900px)");

/**
 * The seats to show: in a crowd whoever answers, then the leaders; or else all, clockwise from the reader.
 * @param {Scene} scene
 * @param {number} room how many plates fit
 */
function seatsOnShow({ game, mine }, room) {
  const count = game.players.length;
  const others = [...game.players.keys()]
    .map((step) => ((mine[0] ?? 0) + step) % count)
    .filter((seat) => !mine.includes(seat));
  if (others.length <= room) return others;
  const order = [game.answering ?? -1, ...game.standings.map(({ seat }) => seat)];
  return [...new Set(order)].filter((seat) => others.includes(seat)).slice(0, room - 1);
}

/**
 * @param {Scene} scene
 * @param {() => void} onMore
 */
export function rivals(scene, onMore) {
  const { players, phase, traits } = scene.game;
  const others = players.length - scene.mine.length;
  const room = ROOMY.matches ? 6 : traits.piles ? 4 : 3;
  // Work is no race: in a class, nobody is shown falling behind.
  const seats = !traits.races && others > room ? [] : seatsOnShow(scene, room);
  const here = players.filter((player) => !player.away && !player.gone);
  const more =
    phase === "work"
      ? t("table.finished", { count: here.filter((player) => player.done).length, total: here.length })
      : t("table.players", { count: players.length });
  return h(
    "section",
    { class: "rivals", "aria-label": t("table.others") },
    seats.map((seat) => plate(scene, seat)),
    seats.length < others && button(more, onMore, { class: "rivals-more", "data-means": "standings" }),
  );
}
