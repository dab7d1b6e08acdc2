// A table's settings, as they are shown while a change is on its way.

import { toggle } from "../lib/form.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

/** @import {OptionsSent} from "../lib/wire.js" */

/**
 * A switch for a table's setting. The server has the last word, but a change that is on its way shows at once.
 * @param {import("./room.js").Room} room
 * @param {Extract<import("../lib/connection.js").Request, {on: boolean}>["type"]} type of the request
 * @param {boolean} on as the table has it
 * @param {string} label
 * @param {string | null} [about]
 */
export function tableSwitch(room, type, on, label, about = null) {
  let shown = on;
  for (const request of room.unanswered()) if (request.type === type) shown = request.on;
  return toggle(label, about, shown, (wanted) => room.act({ type, on: wanted }));
}

/**
 * The options as they will be once every change that is on its way has arrived.
 * @param {import("./room.js").Room} room
 * @param {{options: OptionsSent}} table
 */
export function wanted(room, { options }) {
  for (const request of room.unanswered()) if (request.type === "configure") options = request.options;
  return options;
}

/** @type {(room: import("./room.js").Room, table: {options: OptionsSent}, change: OptionsSent) => void} */
export const configure = (room, table, change) =>
  room.act({ type: "configure", options: { ...wanted(room, table), ...change } });

export const reactionsMuted = () => recall("reactions_muted") !== null;

/**
 * The switches for reactions: the host turns them off for everyone, and anyone for their own browser.
 * @param {import("./room.js").Room} room
 * @param {import("../lib/wire.js").Update} update
 */
export function reactionSwitches(room, { table, you, game }) {
  /** @param {boolean} on */
  function mute(on) {
    remember("reactions_muted", on ? "yes" : null);
    room.redraw();
  }
  return [
    you.can.includes("allow_reactions") &&
      tableSwitch(room, "allow_reactions", table.reactions, t("lobby.reactions")),
    game && table.reactions && toggle(t("lobby.mute_reactions"), null, reactionsMuted(), mute),
  ];
}
