// The podium at the end of a game.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { bust, lookOf } from "./plate.js";

/**
 * @param {import("./scene.js").Scene} scene
 * @param {number} count how many stand on it
 */
export function podium(scene, count) {
  const steps = scene.game.standings.slice(0, count).map(({ seat, place, won }) => {
    const { name, score, ...look } = lookOf(scene, seat);
    return h(
      "li",
      { key: seat, "--place": place, "data-won": won },
      bust({ ...look, leads: won }),
      name,
      h("span", { class: "podium-step" }, h("b", {}, place), score && t(score.unit, score).replace("-", "−")),
    );
  });
  return h("ol", { class: "podium plain" }, steps);
}
