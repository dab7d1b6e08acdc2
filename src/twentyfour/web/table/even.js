// An even game: its switch, and its odds in the words that the table sends.

import { h } from "../lib/dom.js";
import { displayName, narrate, t } from "../lib/texts.js";
import { tableSwitch } from "./switch.js";

/** @import {Update} from "../lib/wire.js" */
/** @import {Room} from "./room.js" */

/**
 * @param {Pick<Update, "table" | "you">} update
 * @param {"odds" | "shrunk"} part
 */
export function oddsLines({ table, you }, part) {
  if (!table.even) return [];
  const players = table.even.players.map((id) => table.members.find((member) => member.id === id));
  const here = players.flatMap((one, at) => ((one?.guest_of ?? one?.id) === you.member ? [at] : []));
  const names = players.map((player) => displayName(player ?? {}));
  return table.even[part].map((phrase) => narrate(phrase, names, here));
}

/** @param {Pick<Update, "table" | "you">} update */
export function odds(update) {
  const lines = oddsLines(update, "odds").map((line) => h("li", {}, line));
  return [
    oddsLines(update, "shrunk").map((line) => h("p", { class: "odds-shrunk" }, line)),
    lines.length > 0 && h("ul", { class: "odds", "aria-label": t("even.odds") }, lines),
  ];
}

/**
 * The switch and the odds for the next game. Those who may not use the switch still see the odds.
 * @param {Room} room
 * @param {Pick<Update, "table" | "you">} update
 */
export function evenGame(room, update) {
  const { even } = update.table;
  const may = update.you.can.includes("even");
  if (!even || !(may || even.on)) return null;
  const about = even.on ? null : t(even.offered ? "even.offer" : "even.about");
  return h(
    "div",
    { class: "even" },
    may ? tableSwitch(room, "even", even.on, t("even.switch"), about) : h("b", {}, t("even.switch")),
    h("div", { "aria-live": "polite" }, odds(update)),
  );
}

/**
 * Who alone may slap just now. Empty unless someone is waiting out a head start.
 * @param {import("./scene.js").Scene} scene
 */
export function headStart({ game, names, reader }) {
  if (!game.players.some((player) => player.held)) return "";
  const free = game.players.flatMap(({ held, out, away }, seat) => (held || out || away ? [] : [seat]));
  if (free.length === 1 && free[0] === reader) return t("even.head_start_you");
  return t("even.head_start", { names: free.map((seat) => names[seat]) });
}
