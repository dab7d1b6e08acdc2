// The rules of the game in hand, and how to answer.

import { h } from "../lib/dom.js";
import { fold } from "../lib/form.js";
import { link } from "../lib/navigation.js";
import { points } from "../lib/points.js";
import { t } from "../lib/texts.js";
import { inForce } from "../widgets/formats.js";
import { oddsLines } from "./even.js";
import { keysOf } from "./slap-keys.js";
import { task } from "./wording.js";

/** @import {Scene} from "./scene.js" */

/** @param {Scene} scene */
export const houseRules = ({ game }) => inForce(game.traits, game.rules);

/** @param {Scene} scene */
function seatKeys({ game, mine, names }) {
  if (!game.traits.races) return game.traits.counts_answers ? [] : [t("table.keys_call")];
  if (mine.length === 1) return [t("table.keys_alone")];
  return mine.map((seat, index) =>
    t("table.keys_shared", { name: names[seat], ...keysOf(index, mine.length) }),
  );
}

/** @param {Scene} scene */
export function help(scene) {
  const { game, target } = scene;
  /** @type {(title: string, lines: string[]) => import("../lib/dom.js").Child} */
  const part = (title, lines) => lines.length > 0 && [h("h3", {}, t(title)), points(...lines)];
  const house = houseRules(scene).map((name) => t(`lobby.${name}_about`));
  return [
    points(t(`formats.${game.rules.format}_rules`)),
    part("even.odds", game.odds ? oddsLines(scene, "odds") : []),
    part("lobby.house_rules", house),
    part("table.answering", [task(game.puzzle), t("table.how_to_answer", { target })]),
    fold(t("table.keyboard"), "", points(...seatKeys(scene), t("table.keys"))),
    link(t("table.all_rules"), "/rules", { class: "button", target: "_blank" }),
  ];
}
