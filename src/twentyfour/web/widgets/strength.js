// Choosing a bot's strength, step by step.

import { STRONGEST } from "../lib/constants.js";
import { fieldOf, h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { bandOf, botFace } from "./bots.js";

/**
 * A slider, and the character whom it has come to.
 * @param {number} strength
 * @param {(strength: number) => unknown} onPick
 */
export function strengthSlider(strength, onPick) {
  const band = bandOf(strength);
  const slider = h("input", {
    type: "range",
    min: 1,
    max: STRONGEST,
    value: strength,
    "aria-valuetext": `${strength}, ${t(`story.bot_${band}`)}`,
    oninput: (event) => onPick(Number(fieldOf(event).value)),
  });
  return h(
    "div",
    { class: "strength" },
    h("label", { class: "field" }, t("story.bot_strength", { strength }), slider),
    h("p", {}, botFace(band), h("small", {}, t(`story.bot_about_${band}`))),
  );
}
