// Who is at the table, with the means to rename, remove and lock. The lobby, board and projector all show it.

import { LONGEST_NAME } from "../lib/constants.js";
import { chosen, confirmed } from "../lib/dialog.js";
import { button, fieldOf, h } from "../lib/dom.js";
import { fold } from "../lib/form.js";
import { iconButton } from "../lib/icons.js";
import { keepName } from "../lib/player.js";
import { displayName, t } from "../lib/texts.js";
import { portraitOf } from "./plate.js";
import { seatGiver } from "./returning.js";
import { reactionSwitches, tableSwitch } from "./switch.js";

/** @import {MemberView, Update} from "../lib/wire.js" */
/** @import {Room} from "./room.js" */
/** @import {Child} from "../lib/dom.js" */

let typingTimer = 0;

/**
 * @param {Room} room
 * @param {Update} update
 * @param {Child} [controls] the lobby's own
 * @param {(member: MemberView) => Child} [choices] the lobby's, for each player at this screen
 */
export function people(room, update, controls, choices) {
  const { table, you } = update;
  /** @type {(own: boolean, style: string, label: string) => Child} */
  const list = (own, style, label) =>
    h(
      "ul",
      { class: style, tabindex: -1, "aria-label": t(label) },
      table.members
        .filter((member) => !member.gone && ((member.guest_of ?? member.id) === you.member) === own)
        .map((member) => row(room, update, member, own, own && choices?.(member))),
    );
  return h(
    "div",
    { class: "people" },
    room.seatOffer(),
    list(true, "plain members own", "lobby.at_this_screen"),
    list(false, "plain members", "lobby.others"),
    h(
      "div",
      { class: "stack" },
      controls,
      barred(room, update),
      you.can.includes("lock") && tableSwitch(room, "lock", table.locked, t("lobby.lock")),
      update.table.company && reactionSwitches(room, update),
    ),
  );
}

/** @type {(room: Room, update: Update, member: MemberView, own: boolean, choices: Child) => Child} */
function row(room, update, member, own, choices) {
  const { id } = member;
  const { you } = update;
  const name = displayName(member);
  const badges = roles(update, member).map((role) => h("span", { class: "badge" }, t(`lobby.is_${role}`)));
  const portrait = portraitOf(member) || [...name][0].toUpperCase();
  return h(
    "li",
    { key: id },
    h("span", { class: "avatar", "aria-hidden": true, "--hue": id * 137 }, portrait),
    h(
      "div",
      { class: "member" },
      own && update.you.can.includes("rename")
        ? nameField(room, member)
        : h("span", { class: "member-name" }, name),
      h(
        "span",
        { class: "member-badges" },
        badges,
        !update.game &&
          member.strength &&
          h("span", { class: "badge" }, t("story.bot_strength", { strength: member.strength })),
      ),
    ),
    seatGiver(room, update, member),
    id !== you.member &&
      (own || you.can.includes("remove")) &&
      iconButton("close", t("lobby.remove_one", { name }), () => remove(room, update, member), {
        class: "icon-button quiet",
      }),
    choices,
  );
}

/** @type {(room: Room, update: Update, member: MemberView) => Promise<unknown>} */
async function remove(room, { game }, member) {
  const name = displayName(member);
  const question = t("lobby.remove_question", { name });
  // Only a person with a browser of their own could come back.
  if (member.bot || member.guest_of) {
    const sure = !game || (await confirmed(question, t("lobby.remove")));
    return sure && room.act({ type: "remove", member: member.id });
  }
  const look = { note: t("lobby.bar_about"), style: "danger" };
  const way = await chosen(question, [t("lobby.remove"), t("lobby.bar")], look);
  return way !== null && room.act({ type: "remove", member: member.id, bar: way === 1 });
}

/** @type {(room: Room, update: Update) => Child} */
function barred(room, { you: { barred = [] } }) {
  const rows = barred.map(({ id, name }) => {
    const shown = name || t("story.nameless");
    const label = { "aria-label": t("table.named", { name: t("lobby.readmit"), text: shown }) };
    return h(
      "li",
      { key: id },
      h("div", { class: "member" }, h("span", { class: "member-name" }, shown)),
      button(t("lobby.readmit"), () => room.act({ type: "readmit", barred: id }), label),
    );
  });
  const count = String(rows.length);
  return rows.length > 0 && fold(t("lobby.barred"), count, h("ul", { class: "plain members barred" }, rows));
}

/** @type {(update: Update, member: MemberView) => string[]} */
function roles({ table }, member) {
  const held = {
    teacher: member.teacher && member.name,
    host: table.host === member.id && !member.teacher,
    dealer: table.dealer === member.id,
    slow: table.slow === member.id,
    watching: member.watching,
    away: member.away,
    stood_in: member.stand_in,
  };
  return Object.entries(held).flatMap(([role, on]) => (on ? [role] : []));
}

/** @type {(room: Room, member: MemberView) => Child} */
function nameField(room, member) {
  const { id, guest_of } = member;
  const label = t(guest_of ? "lobby.guest_name" : "lobby.your_name");
  const renaming = room.unanswered().some((request) => request.type === "rename" && request.member === id);
  /** @param {string} name */
  function save(name) {
    clearTimeout(typingTimer);
    if (!guest_of) keepName(name);
    room.act({ type: "rename", member: id, name });
  }
  return h("input", {
    value: renaming ? undefined : (member.name ?? ""),
    placeholder: guest_of && !member.name ? displayName(member) : label,
    maxlength: LONGEST_NAME,
    autocomplete: guest_of ? "off" : "nickname",
    autocorrect: "off",
    enterkeyhint: "done",
    "aria-label": label,
    onchange: (event) => save(fieldOf(event).value),
    // Someone else may start the game before the field is left.
    oninput(event) {
      clearTimeout(typingTimer);
      typingTimer = setTimeout(save, 600, fieldOf(event).value);
    },
  });
}
