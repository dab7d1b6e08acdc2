// The rules of the game in hand, and how to answer.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { HOUSE_RULES } from "../lobby/formats.js";

/** @import {Scene} from "./scene.js" */

/**
 * The house rules that are in force.
 * @param {Scene} scene
 */
export const houseRules = ({ game }) =>
  Object.keys(HOUSE_RULES).filter(
    (name) => game.rules[name] && (HOUSE_RULES[name]?.includes(game.kind) ?? true),
  );

/** @param {Scene} scene */
export function help(scene) {
  const rules = t(`formats.${scene.game.rules.format}_rules`).split("\n");
  const house = houseRules(scene).map((name) => t(`lobby.${name}_about`));
  /** @param {string} text */
  const paragraph = (text) => h("p", {}, text);
  return [
    ...rules.map(paragraph),
    house.length > 0 && h("h3", {}, t("lobby.house_rules")),
    ...house.map(paragraph),
    h("h3", {}, t("table.answering")),
    paragraph(t("table.how_to_answer")),
    h("p", { class: "muted" }, t("table.keys")),
    h("a", { class: "button", href: "/rules", target: "_blank" }, t("table.all_rules")),
  ];
}
