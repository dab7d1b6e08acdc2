// The next game: its format and rules for everyone to read, and for the host to change.

import { h } from "../lib/dom.js";
import { fold } from "../lib/form.js";
import { link } from "../lib/navigation.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { rankLetter, say, t } from "../lib/texts.js";
import { tableSwitch } from "../table/switch.js";
import { brief, task } from "../table/wording.js";
import { formatPicker, presetPicker, settings } from "./settings.js";

/** @import {Options, Update} from "../lib/wire.js" */
/** @import {Room} from "../table/room.js" */
/** @import {Format, Traits} from "../widgets/formats.js" */

/**
 * Whether the lobby is a lesson's. A table that began among friends keeps theirs, whatever its format.
 * @param {Update["table"]} table
 */
export const isLesson = (table) => table.lesson && !table.options.preset;

/**
 * @param {Room} room
 * @param {Update} update
 * @param {{formats: Format[], next: Format | undefined, traits: Traits, hands: import("./hands.js").Hands}} parts
 */
export function nextGame(room, { table, you }, { formats, next, traits, hands }) {
  const hosting = you.can.includes("configure");
  const folded = hosting && !isLesson(table);
  const unusual = hosting && !folded ? [] : unusualOptions(table.options, traits);
  // Who deals a game with piles changes nothing, so nobody is asked.
  const mayDeal =
    !traits.piles && you.can.includes("deal") && table.options.dealer === "wish" && !table.options.teams;
  const dealing = table.dealer === you.member;
  const quiet = { class: "button quiet" };
  const picker =
    hosting &&
    !table.options.teams &&
    h("div", { class: "lobby-formats" }, formatPicker(room, table, formats, isLesson(table)));
  const switches = hosting && settings(room, table, traits, hands, isLesson(table));
  const rulings = table.briefing?.rulings;
  return h(
    "section",
    { key: "game", class: "panel stack lobby-game" },
    folded ? presetPicker(room, table) : picker,
    h(
      "div",
      { class: "lobby-brief" },
      h("h2", {}, t(table.options.teams ? "teams.teams" : next ? `formats.${next.name}_name` : "lobby.auto")),
      h("p", {}, brief({ table })),
      rulings && h("small", { class: "muted" }, say(rulings)),
      !isStandardPuzzle(table.puzzle) && h("p", {}, h("b", {}, task(table.puzzle))),
    ),
    leftOut(you.left_out ?? []),
    unusual.length > 0 &&
      h(
        "p",
        { class: "row" },
        unusual.map((key) => h("span", { class: "badge" }, t(`lobby.${key}`))),
      ),
    h(
      "div",
      {},
      mayDeal && tableSwitch(room, "deal", dealing, t("lobby.lead"), t("lobby.lead_about")),
      folded ? fold(t("lobby.more"), "", picker, switches) : switches,
    ),
    h(
      "div",
      { class: "row lobby-links" },
      link(t("lobby.rules"), "/rules", quiet),
      table.game_number > 0 &&
        link(t("lobby.last_review"), `/t/${room.code}/review?game=${table.game_number}`, quiet),
    ),
  );
}

/**
 * The keys of the texts for what the host has changed, and the briefing does not say.
 * @param {Options} options
 * @param {Traits} traits
 */
function unusualOptions(options, traits) {
  const pace =
    !traits.races && options.untimed ? "untimed" : options.clocks === "relaxed" && "relaxed_clocks";
  return [options.deck !== "plain" && `deck_${options.deck}`, pace].filter(Boolean);
}

/** @param {number[][]} hands of the teacher's list, which have no answers to count */
function leftOut(hands) {
  const written = hands.map((hand) => hand.map(rankLetter).join("\u00a0")).join("; ");
  return h(
    "p",
    { class: "left-out", role: "status" },
    hands.length > 0 && t("lobby.left_out", { hands: written }),
  );
}
