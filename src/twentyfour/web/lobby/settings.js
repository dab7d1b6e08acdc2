// The host's choices for the next game: the way to play, format, cards, clocks, house rules and dealer.

import { PRESET_FIELDS, QUICK_LAYOUTS } from "../lib/constants.js";
import { h } from "../lib/dom.js";
import { chips, fold, select, toggle } from "../lib/form.js";
import { displayName, t } from "../lib/texts.js";
import { configure, tableSwitch, wanted } from "../table/switch.js";
import { playerRange } from "../widgets/formats.js";
import { presetChips } from "../widgets/presets.js";

/** @import {OptionsSent, TableView} from "../lib/wire.js" */
/** @import {Room} from "../table/room.js" */
/** @import {Format, Traits} from "../widgets/formats.js" */
/** @import {Child} from "../lib/dom.js" */
/** @typedef {{options: OptionsSent, traits: Traits, change(change: OptionsSent): void}} Form */

const IN_FORM = ["solvable_only", "whole_numbers"];

/**
 * The chips for a preset, which fills in only the options left out. Odds change its length and its hands.
 * @type {(room: Room, table: TableView) => Child}
 */
export const presetPicker = (room, table) =>
  presetChips(
    wanted(room, table).preset,
    (preset) =>
      configure(room, table, {
        preset,
        ...Object.fromEntries(PRESET_FIELDS.map((name) => [name, undefined])),
      }),
    Boolean(table.even?.odds.length),
  );

/** @type {(room: Room, table: TableView, formats: Format[], lesson: boolean) => Child} */
export function formatPicker(room, table, formats, lesson) {
  const offered = formats.filter(({ traits }) => !(lesson && traits.piles));
  /** @type {[string, string, string][]} */
  const named = offered.map((one) => [one.name, t(`formats.${one.name}_name`), playerRange(one)]);
  return chips(
    t("lobby.format"),
    lesson ? named : [["auto", t("lobby.auto"), t("lobby.auto_note")], ...named],
    wanted(room, table).format ?? "auto",
    (format) => configure(room, table, { format }),
  );
}

/** @type {(room: Room, table: TableView, traits: Traits, hands: import("./hands.js").Hands, lesson: boolean) => Child} */
export function settings(room, table, traits, hands, lesson) {
  /** @type {Form} */
  const form = { options: wanted(room, table), traits, change: (change) => configure(room, table, change) };
  // Teams with no devices have their timer on the projector.
  if (table.options.teams) return h("div", { class: "lobby-settings" }, cards(form, hands));
  return h(
    "div",
    { class: "lobby-settings" },
    !traits.piles &&
      tableSwitch(
        room,
        "hide_ranking",
        table.ranking_hidden,
        t("lobby.hide_ranking"),
        t("lobby.hide_ranking_about"),
      ),
    cards(form, hands),
    clocks(form, traits.races && slowPicker(room, table)),
    houseRules(form),
    // A lesson that was opened with a lot for its dealer can still be changed.
    !traits.piles &&
      !(lesson && table.options.dealer === "wish") &&
      fold(
        t("lobby.dealing"),
        t(`lobby.dealer_${form.options.dealer}`),
        optionChips(form, "dealer", ["wish", "lot"]),
      ),
  );
}

/**
 * Chips for an option whose values have the texts `lobby.<option>_<value>`.
 * @type {(form: Form, option: "deck" | "clocks" | "dealer", values: string[]) => Child}
 */
function optionChips({ options, change }, option, values) {
  return chips(
    t(`lobby.${option}`),
    values.map((value) => [value, t(`lobby.${option}_${value}`), t(`lobby.${option}_${value}_note`)]),
    options[option] ?? "",
    (value) => change({ [option]: value }),
  );
}

/** @type {(form: Form, option: keyof OptionsSent) => Child} */
const optionToggle = ({ options, change }, option) =>
  toggle(
    t(`lobby.${option}`),
    t(`lobby.${option}_about`, { hands: options.length ?? QUICK_LAYOUTS }),
    Boolean(options[option]),
    (on) => change({ [option]: on }),
  );

/** @type {(form: Form, hands: import("./hands.js").Hands) => Child} */
function cards(form, hands) {
  const { options, traits } = form;
  const chosen = traits.piles ? null : options.hands;
  return fold(
    t("lobby.cards"),
    chosen
      ? t("lobby.hands_chosen", { count: chosen.own?.length || chosen.count })
      : t(`lobby.deck_${options.deck ?? "plain"}`),
    !traits.piles && hands.view(chosen ?? null),
    !chosen && optionChips(form, "deck", ["plain", "courts", "courts10"]),
  );
}

/** @type {(form: Form, slow: Child) => Child} */
function clocks(form, slow) {
  const { options, traits } = form;
  return fold(
    t("lobby.time"),
    t(!traits.races && options.untimed ? "lobby.untimed" : `lobby.clocks_${options.clocks ?? "standard"}`),
    !traits.races && optionToggle(form, "untimed"),
    optionChips(form, "clocks", ["standard", "relaxed", ...(options.preset ? ["none"] : [])]),
    slow,
  );
}

/** @type {(room: Room, table: TableView) => Child} */
function slowPicker(room, { members, slow }) {
  let shown = slow;
  for (const request of room.unanswered()) if (request.type === "slow") shown = request.member;
  /** @type {[number, string][]} */
  const players = members.filter((one) => !one.bot && !one.watching).map((one) => [one.id, displayName(one)]);
  return select(t("lobby.slow"), [["", t("lobby.nobody")], ...players], shown ?? "", (id) =>
    room.act({ type: "slow", member: Number(id) || null }),
  );
}

/** @param {Form} form */
function houseRules(form) {
  const { options, traits } = form;
  const all = /** @type {(keyof OptionsSent)[]} */ (traits.house_rules);
  // The form for choosing hands has its own switches for which hands may come up.
  const offered = all.filter(
    (name) => traits.piles || options[name] || !(options.hands && IN_FORM.includes(name)),
  );
  const state = all.filter((name) => options[name]).map((name) => t(`lobby.${name}`));
  const toggles = offered.map((name) => h("div", { key: name }, optionToggle(form, name)));
  return offered.length > 0 && fold(t("lobby.house_rules"), state.join(" · ") || t("lobby.none"), toggles);
}
