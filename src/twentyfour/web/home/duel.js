// One tap to a duel with a bot. The way to play and the bot are remembered.

import { BANDS, PRESETS, STRONGEST } from "../lib/constants.js";
import { openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { chips } from "../lib/form.js";
import { lineIcon } from "../lib/icons.js";
import { here, navigate } from "../lib/navigation.js";
import { isNewcomer } from "../lib/overview.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { BAND_NAMES, bandOf, botFace } from "../widgets/bots.js";
import { chosenPreset, presetChips } from "../widgets/presets.js";
import { strengthSlider } from "../widgets/strength.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Open} from "./ways.js" */

/** @type {Record<string, string>} A leaf, a sheet and a bolt. */
const SIGNS = {
  gentle: "M4 20l10-10M7 17C3 9 10 4 20 4c0 10-5 17-13 13",
  sheet: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  fast: "M13 2L4 14h7l-1 8 10-12h-7z",
};

/** @type {(sign: string, title: string, about: string) => Child} What a row of a menu shows. */
export const wayLabel = (sign, title, about) => [
  lineIcon(sign),
  h("span", {}, title, " ", h("small", { class: "muted" }, about)),
];

/** The strength that was chosen, as a number or by a band's name. With none, the table picks a match. */
function strength() {
  const kept = recall("duel.level");
  const band = BAND_NAMES.find((name) => name === kept);
  const number = band ? BANDS[band] : Math.round(Number(kept));
  return number >= 1 && number <= STRONGEST ? number : null;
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
async function begin(open) {
  const from = here();
  const isNew = await isNewcomer();
  // An earlier press has been answered meanwhile.
  if (here() !== from) return;
  if (isNew) navigate("/warm-up");
  else playBot(open);
}

/** @param {Open} open */
const playButton = (open) => button(t("home.play"), () => begin(open), { class: "primary big" });

/** @param {Open} open Picking a way starts its duel, so that each is two taps away. */
function chooseWay(open) {
  /** @param {string} name */
  function pick(name) {
    remember("own.preset", name);
    begin(open);
  }
  const rows = PRESETS.map((name) =>
    button(wayLabel(SIGNS[name], t(`presets.${name}`), t(`presets.${name}_about`)), () => pick(name), {
      "aria-current": name === chosenPreset(),
    }),
  );
  openDialog(t("home.play"), () => h("div", { class: "ways ways-play" }, rows));
}

/** @param {Open} open */
export function duel(open) {
  const chosen = h("span", {}, t("home.way"), " ", h("b", {}, t(`presets.${chosenPreset()}`)));
  const way = button([chosen, lineIcon("M6 9l6 6 6-6")], () => chooseWay(open), {
    class: "quiet home-way",
    "aria-haspopup": "dialog",
  });
  return h("div", { class: "home-duel" }, playButton(open), h("div", {}, way));
}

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
      presetChips(chosenPreset(), redraw),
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
