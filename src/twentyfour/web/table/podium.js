// The podium at the end of a game.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { bust, lookOf } from "./plate.js";

const MEDALS = 3;

/**
 * @param {import("./scene.js").Scene} scene
 * @param {boolean} crowd then it repeats the top of a list, and is left out unless the winners fit on it
 */
export function podium(scene, crowd) {
  if (crowd && (!scene.winners.length || scene.winners.length > MEDALS)) return null;
  const steps = scene.game.standings.slice(0, crowd ? MEDALS : undefined).map(({ seat, place, won }) => {
    const { name, score, ...look } = lookOf(scene, seat);
    return h(
      "li",
      { key: seat, "--place": place, "data-won": won },
      bust({ ...look, leads: won }),
      name,
      h("span", { class: "podium-step" }, h("b", {}, place), score && t(score.unit, score).replace("-", "−")),
    );
  });
  return h("ol", { class: "podium plain", "aria-hidden": crowd }, steps);
}
