// The three ways to play, which come first in every way to start a game. The last one picked is remembered.

import { PRESETS } from "../lib/constants.js";
import { h } from "../lib/dom.js";
import { chips } from "../lib/form.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

/** @typedef {NonNullable<import("../lib/wire.js").Options["preset"]>} Preset */

export const chosenPreset = () =>
  /** @type {Preset} */ (PRESETS.find((name) => name === recall("own.preset")) ?? "gentle");

/**
 * @param {Preset | null | undefined} shown
 * @param {(preset: Preset) => unknown} onPick
 * @param {boolean} [altered] the game will not be as the preset describes it
 */
export function presetChips(shown, onPick, altered) {
  const choices = chips(
    t("presets.title"),
    PRESETS.map((name) => [name, t(`presets.${name}`)]),
    shown ?? "",
    (name) => {
      remember("own.preset", name);
      onPick(chosenPreset());
    },
    true,
  );
  const about = h(
    "small",
    { class: "muted", role: "status" },
    shown && !altered && t(`presets.${shown}_about`),
  );
  return h("div", { class: "presets" }, choices, about);
}
