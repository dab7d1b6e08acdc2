// Who is at the table, with the means to rename, remove and lock. The lobby, board and projector all show it.

import { confirmed } from "../lib/dialog.js";
import { fill, h, loadStyle, set } from "../lib/dom.js";
import { keyed, tableSwitch, write } from "../lib/form.js";
import { iconButton } from "../lib/icons.js";
import { remember } from "../lib/storage.js";
import { displayName, loadTexts, t } from "../lib/texts.js";

export { createInvitation } from "./invitation.js";

/** @import {Member, Room, Update} from "../lib/wire.js" */
/** @typedef {Member & {update: Update}} Shown */

await loadStyle("./people.css", import.meta.url);

// As tables/names.py has it.
const LONGEST_NAME = 24;

/** @param {Room} room */
export async function createPeople(room) {
  await loadTexts("lobby");
  const here = h("ul", { class: "plain members own", tabindex: -1, "aria-label": t("lobby.at_this_screen") });
  const elsewhere = h("ul", { class: "plain members", tabindex: -1, "aria-label": t("lobby.others") });
  const showHere = keyed(here, (/** @type {Shown} */ member) => createRow(room, nameField(room, member)));
  const showElsewhere = keyed(elsewhere, () => createRow(room, nameLabel()));
  const lock = tableSwitch(room, "lock", t("lobby.lock"));
  const actions = h("div", { class: "stack" }, lock.el);
  return {
    el: h("div", { class: "people" }, here, elsewhere, actions),
    /** Where the lobby puts its own controls. */
    actions,
    /** @param {Update} update */
    show(update) {
      const { table, you } = update;
      const members = table.members.filter((member) => !member.gone).map((member) => ({ ...member, update }));
      showHere(members.filter(isOwn));
      showElsewhere(members.filter((member) => !isOwn(member)));
      lock.el.hidden = !you.can.includes("lock");
      lock.show(table.locked);
    },
  };
}

/** @param {Shown} member */
const isOwn = (member) => (member.guest_of ?? member.id) === member.update.you.member;

/**
 * @param {Room} room
 * @param {{el: HTMLElement, show(member: Shown): void}} name
 */
function createRow(room, name) {
  /** @type {Shown} */
  let shown;
  const avatar = h("span", { class: "avatar", "aria-hidden": true });
  const badges = h("span", { class: "member-badges" });
  const remove = iconButton("close", "", async () => {
    const { id, bot, guest_of, update } = shown;
    const harmless = !update.game && (bot || guest_of);
    const question = t("lobby.remove_question", { name: displayName(shown) });
    if (harmless || (await confirmed(question, t("lobby.remove")))) room.act({ type: "remove", member: id });
  });
  remove.classList.add("quiet");
  return {
    el: h("li", {}, avatar, h("div", { class: "member" }, name.el, badges), remove),
    /** @param {Shown} member */
    show(member) {
      shown = member;
      const { you } = member.update;
      const label = t("lobby.remove_one", { name: displayName(member) });
      write(avatar, member.bot ? "♠" : [...nameOf(member)][0].toUpperCase());
      set(avatar, { "--hue": member.id * 137 });
      name.show(member);
      fill(
        badges,
        roles(member)
          .filter((role) => role !== "dealer" || member.name || member.bot)
          .map((role) => h("span", { class: "badge" }, t(`lobby.is_${role}`))),
      );
      set(remove, { "aria-label": label, title: label });
      remove.hidden = member.id === you.member || !(isOwn(member) || you.can.includes("remove"));
    },
  };
}

/** @param {Shown} member */
function roles(member) {
  const { table } = member.update;
  const held = {
    host: table.host === member.id,
    dealer: table.dealer === member.id && (member.update.game || table.options.dealer === "wish"),
    slow: table.slow === member.id,
    watching: member.watching,
    away: member.away,
    stood_in: member.stand_in,
  };
  return Object.entries(held).flatMap(([role, on]) => (on ? [role] : []));
}

function nameLabel() {
  const el = h("span", { class: "member-name" });
  return { el, show: (/** @type {Shown} */ member) => write(el, nameOf(member)) };
}

/**
 * A teacher seldom gives a name, and is not "Player #1" to the class.
 * @param {Shown} member
 */
function nameOf(member) {
  return !member.name && !member.bot && roles(member).includes("dealer")
    ? t("lobby.dealing")
    : displayName(member);
}

/**
 * @param {Room} room
 * @param {Shown} member
 */
function nameField(room, { id, guest_of }) {
  const label = t(guest_of ? "lobby.guest_name" : "lobby.your_name");
  const el = h("input", {
    maxlength: LONGEST_NAME,
    autocomplete: guest_of ? "off" : "nickname",
    enterkeyhint: "done",
    "aria-label": label,
  });
  let typing = false;
  let timer = 0;
  async function save() {
    clearTimeout(timer);
    const name = el.value;
    if (!guest_of) remember("name", name.trim() || null);
    await room.act({ type: "rename", member: id, name });
    typing = el.value !== name;
  }
  el.addEventListener("change", save);
  // Someone else may start the game before the field is left.
  el.addEventListener("input", () => {
    typing = true;
    clearTimeout(timer);
    timer = setTimeout(save, 600);
  });
  return {
    el,
    /** @param {Shown} member */
    show(member) {
      el.placeholder = guest_of && !member.name ? displayName(member) : label;
      if (!typing && document.activeElement !== el) el.value = member.name ?? "";
    },
  };
}
