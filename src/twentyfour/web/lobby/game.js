// The next game: its format and rules for everyone to read, and for the host to change.

import { fill, h, set } from "../lib/dom.js";
import { tableSwitch, write } from "../lib/form.js";
import { t } from "../lib/texts.js";
import { HOUSE_RULES } from "./formats.js";

/** @import {Options, Room, Update} from "../lib/wire.js" */
/** @import {Format} from "./formats.js" */
/** @import {createSettings} from "./settings.js" */

/**
 * @param {Room} room
 * @param {ReturnType<typeof createSettings>} settings
 */
export function createGame(room, settings) {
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
