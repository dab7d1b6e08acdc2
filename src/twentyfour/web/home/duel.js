// One tap to a duel with a bot. Its few options are folded away, and remembered.

import { BANDS } from "../lib/constants.js";
import { button, h } from "../lib/dom.js";
import { chips, fold, toggle } from "../lib/form.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { BAND_NAMES, bandOf, botFace } from "../widgets/bots.js";
import { strengthSlider } from "../widgets/strength.js";

/** @import {Request} from "../lib/connection.js" */
/** @import {OptionsSent} from "../lib/wire.js" */

// A first game should be short, winnable, and leave time to find the controls: so both are on at first.
/** @type {Record<string, OptionsSent>} */
const SWITCHES = {
  quick: { quick: true },
  gentle: { clocks: "relaxed", solvable_only: true, whole_numbers: true },
};

/** The strength that was chosen, as a number or by a band's name. With none, the table picks a match. */
function strength() {
  const kept = recall("duel.level");
  const band = BAND_NAMES.find((name) => name === kept);
  const number = band ? BANDS[band] : Math.round(Number(kept));
  return number >= 1 && number <= 100 ? number : null;
}

/** @type {(band: import("../widgets/bots.js").Band) => [string, import("../lib/dom.js").Child, string]} */
const character = (band) => [
  band,
  h("span", {}, botFace(band), " ", t(`story.bot_${band}`)),
  t(`story.band_${band}`),
];

/** @param {string} name */
const isOn = (name) => recall(`duel.${name}`) !== "off";

/**
 * @param {(options: OptionsSent, requests: Request[]) => void} open
 * @param {() => void} redraw
 */
export function duel(open, redraw) {
  /** @type {(name: string, value: string | null) => void} */
  function choose(name, value) {
    remember(`duel.${name}`, value);
    redraw();
  }
  const picked = strength();
  const options = fold(
    t("home.opponent"),
    picked ? `${t(`story.bot_${bandOf(picked)}`)}, ${picked}` : t("story.bot_match"),
    h(
      "div",
      { class: "characters" },
      chips(
        t("home.level"),
        [["", t("story.bot_match")], ...BAND_NAMES.map(character)],
        picked ? bandOf(picked) : "",
        (name) => choose("level", name || null),
      ),
    ),
    picked
      ? strengthSlider(picked, (number) => choose("level", String(number)))
      : h("p", {}, h("small", {}, t("story.bot_match_about"))),
    Object.keys(SWITCHES).map((name) =>
      toggle(t(`home.${name}`), t(`home.${name}_about`), isOn(name), (on) => choose(name, on ? null : "off")),
    ),
  );

  function play() {
    const chosen = Object.keys(SWITCHES).filter(isOn);
    open(Object.assign({}, ...chosen.map((name) => SWITCHES[name])), [
      { type: "add_bot", strength: strength() },
      { type: "start" },
    ]);
  }
  return h("div", { class: "home-duel" }, button(t("home.play"), play, { class: "primary big" }), options);
}
