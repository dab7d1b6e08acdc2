// Filling seats in the lobby: bots, guests at this screen, and watching instead of playing.

import { button, h } from "../lib/dom.js";
import { BOT_LEVELS, fold, tableSwitch } from "../lib/form.js";
import { t } from "../lib/texts.js";

/** @import {Room, Update} from "../lib/wire.js" */

/** @param {Room} room */
export function createSeats(room) {
  const levels = BOT_LEVELS.map((level) =>
    button(t(`story.bot_${level}`), () => room.act({ type: "add_bot", level })),
  );
  const bots = fold(t("lobby.add_bot"), h("div", { class: "bot-levels" }, levels));
  bots.el.querySelector("summary")?.classList.add("button");
  const guest = button(t("lobby.add_guest"), () => room.act({ type: "add_guest" }));
  const watch = tableSwitch(room, "watch", t("lobby.watch"));
  return {
    el: h("div", { class: "lobby-seats" }, bots.el, guest, watch.el),
    /**
     * @param {Update} update
     * @param {string} kind of the next game
     */
    show({ table, you }, kind) {
      const dealing = kind !== "piles" && table.dealer === you.member;
      const watching = table.members.some((member) => member.id === you.member && member.watching);
      bots.el.hidden = !you.can.includes("add_bot");
      // Only a pile game has a slap zone for each player at one screen.
      guest.hidden = kind !== "piles";
      watch.el.hidden = dealing && !watching;
      watch.show(watching);
    },
  };
}
