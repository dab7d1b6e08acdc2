// Filling seats in the lobby: bots, guests at this screen, and watching instead of playing.

import { button, h } from "../lib/dom.js";
import { otherPlayers } from "../lib/player.js";
import { t } from "../lib/texts.js";
import { tableSwitch } from "../table/switch.js";
import { BAND_NAMES, botFace } from "../widgets/bots.js";
import { face } from "../widgets/faces.js";
import { strengthSlider } from "../widgets/strength.js";
import { isLesson } from "./game.js";

/** @import {Update} from "../lib/wire.js" */
/** @import {Room} from "../table/room.js" */

// Where the slider stands.
let strength = 50;

/**
 * @param {Room} room
 * @param {Update} update
 * @param {import("../widgets/formats.js").Traits} traits of the next game
 */
export function seats(room, update, traits) {
  const { table, you } = update;
  const dealing = !traits.piles && table.dealer === you.member;
  const watching = table.members.some((member) => member.id === you.member && member.watching);
  const levels = BAND_NAMES.map((level) =>
    button(
      [botFace(level), h("span", {}, t(`story.bot_${level}`), " ", h("small", {}, t(`story.band_${level}`)))],
      () => room.act({ type: "add_bot", level }),
    ),
  );
  const slider = strengthSlider(strength, (picked) => {
    strength = picked;
    room.redraw();
  });
  const bots = h(
    "details",
    { class: "fold" },
    h("summary", { class: "button" }, t("lobby.add_bot")),
    h(
      "div",
      { class: "stack" },
      button(t("story.bot_match"), () => room.act({ type: "add_bot" })),
      h("div", { class: "bot-levels" }, levels),
      slider,
      button(t("story.bot_add", { strength }), () => room.act({ type: "add_bot", strength })),
    ),
  );
  return h(
    "div",
    { class: "lobby-seats" },
    you.can.includes("add_bot") && !isLesson(table) && bots,
    // Only a pile game has a slap zone for each player at one screen.
    traits.piles && companions(room, update),
    traits.piles && button(t("lobby.add_guest"), () => room.act({ type: "add_guest" })),
    (watching || !dealing) && tableSwitch(room, "watch", watching, t("lobby.watch")),
  );
}

/**
 * The other players who use this browser, each a tap from a seat of their own.
 * @type {(room: Room, update: Update) => import("../lib/dom.js").Child}
 */
function companions(room, { table, you }) {
  const seated = table.members.filter(({ id, guest_of }) => [id, guest_of].includes(you.member));
  const asked = room.unanswered().flatMap((request) => (request.type === "add_guest" ? request.profile : []));
  const others = otherPlayers().filter(
    (one) =>
      (one.name || one.face) &&
      !asked.includes(one.token) &&
      !seated.some((guest) => (one.name ? guest.name === one.name : guest.face === one.face)),
  );
  const chips = others.map(({ token, name, face: portrait }) => {
    const label = t("lobby.add_named", { name: name || t("story.nameless") });
    return button([face(portrait), label], () => room.act({ type: "add_guest", name, profile: token }), {
      key: token,
    });
  });
  return chips.length > 0 && h("div", { class: "row" }, chips);
}
