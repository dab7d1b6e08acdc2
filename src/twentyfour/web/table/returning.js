// Someone who comes back in another browser is a newcomer to the table. The host can give them their seat.

import { chosen } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { displayName, t } from "../lib/texts.js";

/** @import {MemberView, Update} from "../lib/wire.js" */
/** @import {Room} from "./room.js" */

/** @param {Update} update */
const persons = ({ table }) => table.members.filter((one) => !(one.bot || one.guest_of || one.gone));

/** @param {Update} update the latest first */
const present = (update) =>
  persons(update)
    .filter(({ id, away }) => !away && id !== update.table.host)
    .reverse();

/** @type {(a: MemberView, b: MemberView) => boolean} */
const namesakes = (a, b) => Boolean(a.name) && a.name?.toLowerCase() === b.name?.toLowerCase();

/** @param {Room["act"]} act */
export function createReturns(act) {
  /** @type {Map<number, number>} Each newcomer who came while just one player was away, and that player. */
  const cameFor = new Map();
  /** @type {Set<number>} The newcomers who, the host says, are new. */
  const strangers = new Set();
  let newest = Infinity;

  return {
    /** @param {Update} update */
    follow(update) {
      const missing = persons(update).filter(({ away, watching }) => away && !watching);
      for (const { id } of present(update))
        if (id > newest && missing.length === 1) cameFor.set(id, missing[0].id);
      newest = Math.max(0, ...update.table.members.map(({ id }) => id));
    },
    /**
     * The question for the host, where a return is likely.
     * @param {Update} update
     * @param {() => void} redraw
     */
    offer(update, redraw) {
      const missing = update.you.can.includes("give_seat") ? persons(update).filter(({ away }) => away) : [];
      for (const now of missing.length ? present(update).filter(({ id }) => !strangers.has(id)) : []) {
        const before = missing.find(
          (one) => one.id < now.id && (namesakes(one, now) || cameFor.get(now.id) === one.id),
        );
        if (!before) continue;
        const names = { newcomer: displayName(now), name: displayName(before) };
        const refuse = () => {
          strangers.add(now.id);
          redraw();
        };
        return h(
          "div",
          { key: `return/${now.id}`, class: "returning" },
          h("p", {}, t("table.is_back", names)),
          button(t("table.give_seat"), () => act({ type: "give_seat", member: before.id, to: now.id })),
          button(t("table.is_new"), refuse),
        );
      }
      return null;
    },
  };
}

/**
 * A button on the row of a person who is away, to give their seat back where no return was offered.
 * @type {(room: Room, update: Update, member: MemberView) => import("../lib/dom.js").Child}
 */
export function seatGiver(room, update, member) {
  const here = member.away && update.you.can.includes("give_seat") ? present(update) : [];
  if (!here.length || !persons(update).includes(member)) return null;
  const name = displayName(member);
  async function ask() {
    const note = t("lobby.who_is_note", { name });
    const at = await chosen(t("lobby.who_is", { name }), here.map(displayName), { note });
    if (at !== null) room.act({ type: "give_seat", member: member.id, to: here[at].id });
  }
  return iconButton("undo", t("lobby.give_seat_of", { name }), ask, { class: "icon-button quiet" });
}
