// The rules of the game in hand, and how to answer.

import { h } from "../lib/dom.js";
import { fold } from "../lib/form.js";
import { link } from "../lib/navigation.js";
import { points } from "../lib/points.js";
import { say, t } from "../lib/texts.js";
import { oddsLines } from "./even.js";
import { keysOf } from "./slap-keys.js";
import { callName, task } from "./wording.js";

/** @import {Scene} from "./scene.js" */

/** @param {Scene} scene */
function seatKeys(scene) {
  const { game, mine, names } = scene;
  if (!game.traits.races) return game.traits.counts_answers || game.solvable ? [] : [t("table.keys_call")];
  const says = callName(scene);
  if (mine.length === 1) return [t("table.keys_alone", { says })];
  return mine.map((seat, index) =>
    t("table.keys_shared", { name: names[seat], says, ...keysOf(index, mine.length) }),
  );
}

/** @param {Scene} scene */
export function help(scene) {
  const { game, target } = scene;
  const { briefing } = scene.table;
  /** @type {(title: string, lines: string[]) => import("../lib/dom.js").Child} */
  const part = (title, lines) => lines.length > 0 && [h("h3", {}, t(title)), points(...lines)];
  return [
    briefing && points(t(`formats.${briefing.format}_rules`), ...briefing.terms.map(say)),
    briefing?.rulings && h("p", {}, say(briefing.rulings)),
    part("even.odds", game.odds ? oddsLines(scene, "odds") : []),
    part("table.answering", [task(game.puzzle), t("table.how_to_answer", { target })]),
    fold(t("table.keyboard"), "", points(...seatKeys(scene), t("table.keys"))),
    link(t("table.all_rules"), "/rules", { class: "button", target: "_blank" }),
  ];
}
