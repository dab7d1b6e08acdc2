// One tap to a duel with a bot. Its few options are folded away, and remembered.

import { button, h } from "../lib/dom.js";
import { BOT_LEVELS, chips, fold, toggle, write } from "../lib/form.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

/** @import {Options, Request} from "../lib/wire.js" */

// A first game should be short, winnable, and leave time to find the controls: so both are on at first.
/** @type {Record<string, Options>} */
const SWITCHES = {
  quick: { quick: true },
  gentle: { clocks: "relaxed", solvable_only: true, whole_numbers: true },
};

const level = () => BOT_LEVELS.find((name) => name === recall("duel.level")) ?? BOT_LEVELS[0];
/** @param {string} name */
const isOn = (name) => recall(`duel.${name}`) !== "off";

/** @param {(options: Options, requests: Request[]) => void} open */
export function createDuel(open) {
  const levels = chips(
    t("home.level"),
    BOT_LEVELS.map((name) => [name, t(`story.bot_${name}`)]),
    (name) => {
      remember("duel.level", name);
      write(options.state, t(`story.bot_${name}`));
    },
  );
  levels.show(level());
  const switches = Object.keys(SWITCHES).map((name) => {
    const control = toggle(t(`home.${name}`), t(`home.${name}_about`), (on) =>
      remember(`duel.${name}`, on ? null : "off"),
    );
    control.show(isOn(name));
    return control.el;
  });
  const options = fold(t("home.opponent"), levels.el, switches);
  write(options.state, t(`story.bot_${level()}`));

  function play() {
    const chosen = Object.keys(SWITCHES).filter(isOn);
    open(Object.assign({}, ...chosen.map((name) => SWITCHES[name])), [
      { type: "add_bot", level: level() },
      { type: "start" },
    ]);
  }
  return h("div", { class: "home-duel" }, button(t("home.play"), play, { class: "primary big" }), options.el);
}
