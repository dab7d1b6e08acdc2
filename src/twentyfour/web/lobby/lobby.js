// A table before its game: the invitation, the people, the next game's rules, and the start.

import { announce, toast } from "../lib/announce.js";
import { button, fill, h, loadStyle, set } from "../lib/dom.js";
import { displayName, loadTexts, say, t } from "../lib/texts.js";
import { tableSwitch, write } from "./controls.js";
import { HOUSE_RULES, loadFormats } from "./formats.js";
import { createInvitation, createPeople } from "./people.js";
import { createSeats } from "./seats.js";
import { createSettings } from "./settings.js";

/** @import {Options, Room, RoomView, Update} from "../lib/wire.js" */
/** @import {Format} from "./formats.js" */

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
  const page = h(
    "div",
    { class: "page lobby" },
    h("h1", { class: "visually-hidden" }, t("table.table", { code: room.code })),
    h("div", { class: "panel felt lobby-invitation" }, invitation.el),
    h("section", { class: "panel stack lobby-people" }, heading, people.el),
    game.el,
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

/**
 * @param {Room} room
 * @param {ReturnType<typeof createSettings>} settings
 */
function createGame(room, settings) {
  const [name, brief, agreed] = [h("h2"), h("p"), h("p", { class: "row" })];
  const wish = tableSwitch(room, "deal", t("lobby.wish"));
  const lead = tableSwitch(room, "deal", t("lobby.lead"), t("lobby.lead_about"));
  const rules = h("a", { class: "button quiet", href: "/rules" }, t("lobby.rules"));
  const review = h("a", { class: "button quiet" }, t("lobby.last_review"));
  const el = h(
    "section",
    { class: "panel stack lobby-game" },
    settings.picker,
    h("div", { class: "lobby-brief" }, name, brief),
    agreed,
    h("div", {}, lead.el, settings.el, wish.el),
    h("div", { class: "row lobby-links" }, rules, review),
  );
  return {
    el,
    /** @type {(update: Update, next: Format | undefined) => void} */
    show(update, next) {
      const { table, you } = update;
      const [hosting, kind] = [you.can.includes("configure"), next?.kind ?? "piles"];
      write(name, t(next ? `formats.${next.name}_name` : "lobby.auto"));
      write(brief, t(next ? `formats.${next.name}_brief` : "lobby.auto_brief"));
      settings.picker.hidden = settings.el.hidden = !hosting;
      if (hosting) settings.show(update, kind);
      const unusual = hosting ? [] : unusualOptions(table.options, kind);
      fill(agreed, ...unusual.map((key) => h("span", { class: "badge" }, t(`lobby.${key}`))));
      agreed.hidden = !unusual.length;
      const mayDeal = you.can.includes("deal") && table.options.dealer === "wish";
      wish.el.hidden = !mayDeal || kind !== "piles";
      lead.el.hidden = !mayDeal || kind === "piles";
      for (const one of [wish, lead]) one.show(table.dealer === you.member);
      set(review, { href: `/t/${room.code}/review?game=${table.game_number}`, hidden: !table.game_number });
    },
  };
}

/**
 * The keys of the texts for whatever the host has changed.
 * @param {Options} options
 * @param {string} kind
 */
function unusualOptions(options, kind) {
  const rules = Object.entries(HOUSE_RULES).filter(
    ([name, kinds]) => options[name] && kinds?.includes(kind) !== false,
  );
  const pace =
    kind === "work" && options.untimed ? "untimed" : options.clocks === "relaxed" && "relaxed_clocks";
  return [options.deck !== "plain" && `deck_${options.deck}`, pace, ...rules.map(([name]) => name)].filter(
    Boolean,
  );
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
      if (start.hidden) write(status, t("lobby.waiting_for_host", { name: host ? displayName(host) : "" }));
      else if (!count) write(status, t("lobby.waiting_for_pupils"));
      else write(status, table.problem ? say(table.problem) : t("lobby.ready", { count }));
    },
  };
}
