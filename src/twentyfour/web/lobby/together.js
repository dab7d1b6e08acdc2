// For people in one room: which of them is a child, and whether answers are said aloud.

import { h } from "../lib/dom.js";
import { chips, toggle } from "../lib/form.js";
import { remember } from "../lib/storage.js";
import { displayName, t } from "../lib/texts.js";
import { configure, wanted } from "../table/switch.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {MemberView, TableView, Update} from "../lib/wire.js" */
/** @import {Room} from "../table/room.js" */

/** @param {TableView} table */
const hasTwoPeople = ({ members }) => members.filter((one) => !one.bot && !one.watching).length > 1;

/** @param {Update} update */
export function isOneScreen({ table, you }) {
  const elsewhere = table.members.some((one) => !one.bot && (one.guest_of ?? one.id) !== you.member);
  return !elsewhere && table.members.some((one) => one.guest_of);
}

/** @type {(room: Room, update: Update, member: MemberView) => Child} */
export function ageChoice(room, { table, you }, member) {
  if (!table.even || !you.can.includes("say_age") || member.watching || !hasTwoPeople(table)) return null;
  const asked = room
    .unanswered()
    .flatMap((one) => (one.type === "say_age" && one.member === member.id ? one.age : []));
  const choice = chips(
    t("even.age", { name: displayName(member) }),
    ["child", "grown_up"].map((age) => [age, t(`even.${age}`)]),
    asked.at(-1) ?? member.age ?? "",
    (age) => room.act({ type: "say_age", member: member.id, age: age === "child" ? age : "grown_up" }),
    true,
  );
  return h("div", { class: "lobby-age" }, choice);
}

/** @type {(room: Room, update: Update) => Child} */
export function spokenSwitch(room, update) {
  const { table, you } = update;
  const on = Boolean(wanted(room, table).spoken);
  if (!you.can.includes("configure")) return null;
  /** @param {boolean} spoken */
  function change(spoken) {
    if (isOneScreen(update)) remember("spoken", spoken ? "yes" : null);
    configure(room, table, { spoken });
  }
  return (on || hasTwoPeople(table)) && toggle(t("lobby.spoken"), t("lobby.spoken_about"), on, change);
}
