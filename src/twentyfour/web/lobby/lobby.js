// A table before its game: the invitation, the people, the next game's rules, and the start.

import { announce, toast } from "../lib/announce.js";
import { button, fill, h, loadStyle, set } from "../lib/dom.js";
import { write } from "../lib/form.js";
import { displayName, loadTexts, say, t } from "../lib/texts.js";
import { loadFormats } from "./formats.js";
import { createGame } from "./game.js";
import { createInvitation, createPeople } from "./people.js";
import { createSeats } from "./seats.js";
import { createSettings } from "./settings.js";

/** @import {Room, RoomView, Update} from "../lib/wire.js" */

await loadStyle("./lobby.css", import.meta.url);

// Beyond this many people, hearing of each arrival would drown everything else.
const ARRIVALS_ANNOUNCED = 8;

/**
 * @param {HTMLElement} root
 * @param {Room} room
 * @returns {Promise<RoomView>}
 */
export async function create(root, room) {
  const [formats, invitation, people] = await Promise.all([
    loadFormats(),
    createInvitation(room),
    createPeople(room),
    loadTexts("lobby"),
  ]);
  const settings = createSettings(room, formats);
  const [seats, game] = [createSeats(room), createGame(room, settings)];
  const start = createStart(async () =>
    (await settings.handsAgreed()) ? room.act({ type: "start" }) : toast(t("lobby.hands_unfit")),
  );
  const heading = h("h2");
  people.actions.prepend(seats.el);
  const invite = h("div", { class: "panel felt lobby-invitation" }, invitation.el);
  const roll = h("section", { class: "panel stack lobby-people" }, heading, people.el);
  const page = h(
    "div",
    { class: "page lobby" },
    h("h1", { class: "visually-hidden" }, t("table.table", { code: room.code })),
    roll,
  );
  fill(root, page, start.el);
  let newest = Infinity;

  return {
    show(update) {
      const { table, you } = update;
      const next = formats.find(({ name }) => name === (table.format ?? table.options.format));
      const kind = next?.kind ?? "piles";
      const dealer = kind !== "piles" && table.options.dealer === "wish" ? table.dealer : null;
      const count = table.members.filter((member) => !member.watching && member.id !== dealer).length;
      const hosting = table.host === you.member;
      // A host comes to invite. A guest is in already, and wants to know what will be played.
      const [first, last] = hosting ? [invite, game.el] : [game.el, invite];
      if (roll.previousSibling !== first) {
        roll.before(first);
        roll.after(last);
      }
      page.classList.toggle("hosting", hosting);
      page.classList.toggle("on-wall", dealer === you.member);
      write(heading, t("lobby.players", { count }));
      invitation.show(update);
      people.show(update);
      seats.show(update, kind);
      game.show(update, next);
      start.show(update, count);
      for (const member of table.members.slice(0, ARRIVALS_ANNOUNCED)) {
        if (member.id > newest) announce(t("lobby.arrived", { name: displayName(member) }));
      }
      newest = Math.max(...table.members.map((member) => member.id));
    },
    destroy() {},
  };
}

/** @param {() => unknown} onStart */
function createStart(onStart) {
  const status = h("p", { id: "start-status", role: "status" });
  const start = button(t("lobby.start"), onStart, {
    class: "primary big",
    "aria-describedby": status.id,
  });
  return {
    el: h("div", { class: "lobby-start" }, status, start),
    /** @type {(update: Update, count: number) => void} */
    show({ table, you }, count) {
      const host = table.members.find((member) => member.id === table.host);
      start.hidden = !you.can.includes("start");
      set(start, { "aria-disabled": Boolean(table.problem) });
      if (start.hidden && host?.name) write(status, t("lobby.waiting_for_host", { name: displayName(host) }));
      else if (start.hidden) write(status, t("lobby.waiting_for_start"));
      else if (!count) write(status, t("lobby.waiting_for_pupils"));
      else write(status, table.problem ? say(table.problem) : t("lobby.ready", { count }));
    },
  };
}
