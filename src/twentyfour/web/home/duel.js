// One tap to a duel with a bot. The way to play and the bot are remembered.

import { BANDS } from "../lib/constants.js";
import { openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { chips } from "../lib/form.js";
import { here, navigate } from "../lib/navigation.js";
import { isNewcomer } from "../lib/overview.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { BAND_NAMES, bandOf, botFace } from "../widgets/bots.js";
import { chosenPreset, presetChips } from "../widgets/presets.js";
import { strengthSlider } from "../widgets/strength.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Open} from "./ways.js" */

/** The strength that was chosen, as a number or by a band's name. With none, the table picks a match. */
function strength() {
  const kept = recall("duel.level");
  const band = BAND_NAMES.find((name) => name === kept);
  const number = band ? BANDS[band] : Math.round(Number(kept));
  return number >= 1 && number <= 100 ? number : null;
}

/** @type {(band: import("../widgets/bots.js").Band) => [string, Child, string]} */
const character = (band) => [
  band,
  h("span", {}, botFace(band), " ", t(`story.bot_${band}`)),
  t(`story.band_${band}`),
];

/** @param {Open} open */
export const playBot = (open, preset = chosenPreset()) =>
  open({ preset }, [{ type: "add_bot", strength: strength() }, { type: "start" }]);

/** @param {Open} open */
function playButton(open) {
  const from = here();
  async function play() {
    const isNew = await isNewcomer();
    // An earlier press has been answered meanwhile.
    if (here() !== from) return;
    if (isNew) navigate("/warm-up");
    else playBot(open);
  }
  return button(t("home.play"), play, { class: "primary big" });
}

/** @type {(open: Open, redraw: () => void) => Child} */
export const duel = (open, redraw) =>
  h("div", { class: "home-duel" }, presetChips(chosenPreset(), redraw), playButton(open));

/** The bot that the next duel is against. */
export function rivalName() {
  const picked = strength();
  return picked ? `${t(`story.bot_${bandOf(picked)}`)}, ${picked}` : t("story.bot_match");
}

/** @type {(open: Open, redraw: () => void) => void} */
export function chooseBot(open, redraw) {
  /** @param {string | null} level */
  function choose(level) {
    remember("duel.level", level);
    redraw();
  }
  openDialog(t("home.bot"), () => {
    const picked = strength();
    /** @type {[string, Child, string?][]} */
    const rivals = [["", t("story.bot_match")], ...BAND_NAMES.map(character)];
    return [
      // A form keeps these apart from the same radio buttons on the first screen.
      h("form", {}, presetChips(chosenPreset(), redraw)),
      h(
        "div",
        { class: "characters" },
        chips(t("home.level"), rivals, picked ? bandOf(picked) : "", (name) => choose(name || null)),
      ),
      picked
        ? strengthSlider(picked, (number) => choose(String(number)))
        : h("p", {}, h("small", {}, t("story.bot_match_about"))),
      playButton(open),
    ];
  });
}
