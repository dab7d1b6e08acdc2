// Reactions between hands: the buttons, and what the others have sent.

import { announce } from "../lib/announce.js";
import { REACTION_SECONDS_APART } from "../lib/constants.js";
import { button, element, h, render } from "../lib/dom.js";
import { lineIcon } from "../lib/icons.js";
import { t } from "../lib/texts.js";
import { reactionsMuted } from "./switch.js";

/** @import {Reaction} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

export const needs = { styles: ["table/reactions"], texts: ["reactions"] };

const SHOWN_MS = 2500;
const SHOWN_AT_ONCE = 3;

const HEAD = "M12 2.5a9.5 9.5 0 1 0 .01 0";
/** @type {Record<Reaction["feeling"], string>} */
const PICTURES = {
  bravo: "M3 11h4v10H3zM7 11l4.5-8c2 0 2.8 1.5 2.4 3.2L13.2 9H19a2 2 0 0 1 2 2.4l-1.5 8a2 2 0 0 1-2 1.6H7",
  wow: `${HEAD}M8.5 8.5v1M15.5 8.5v1M12 13a2 2.4 0 1 0 .01 0`,
  oops: `${HEAD}M7.5 8l2 1.5l-2 1.5M16.5 8l-2 1.5l2 1.5M8 16l2-1.2l2 1.2l2-1.2l2 1.2`,
  thanks: "M12 20.5C8 17 3 13.5 3 8.8A4.6 4.6 0 0 1 12 7.4A4.6 4.6 0 0 1 21 8.8C21 13.5 16 17 12 20.5z",
};
const FEELINGS = /** @type {Reaction["feeling"][]} */ (Object.keys(PICTURES));

/** @param {Reaction["feeling"]} feeling */
const picture = (feeling) => lineIcon(PICTURES[feeling]);

/** @param {Scene} scene */
const isOn = (scene) =>
  scene.table.reactions &&
  !reactionsMuted() &&
  scene.table.company &&
  ["result", "over"].includes(scene.game.phase);

/**
 * @param {import("./room.js").Room} room
 * @returns {import("./extras.js").Extra}
 */
export function create(room) {
  // It lies over the top bar, where no card ever is.
  const strip = element(h("div", { class: "reactions-heard", "aria-hidden": true }));
  document.body.append(strip);
  /** @type {{key: number, name: string, feeling: Reaction["feeling"]}[]} */
  let heard = [];
  let count = 0;
  let resting = false;

  /** @param {typeof heard} some */
  function showHeard(some) {
    heard = some.slice(-SHOWN_AT_ONCE);
    render(
      strip,
      heard.map(({ key, name, feeling }) => h("p", { key }, picture(feeling), h("span", {}, name))),
    );
  }

  /** @param {boolean} on */
  function rest(on) {
    resting = on;
    room.redraw();
  }

  /** @param {Reaction["feeling"]} feeling */
  function react(feeling) {
    if (resting) return;
    room.tell({ type: "react", feeling });
    rest(true);
    setTimeout(rest, REACTION_SECONDS_APART * 1000, false);
  }

  return {
    show(scene) {
      if (!isOn(scene)) return showHeard([]);
      for (const { member, feeling } of scene.reactions) {
        const [key, name] = [count++, scene.memberName(member)];
        showHeard([...heard, { key, name, feeling }]);
        setTimeout(() => showHeard(heard.filter((one) => one.key !== key)), SHOWN_MS);
        // Speech would run on into the next hand.
        if (scene.game.phase === "over")
          announce(t("table.named", { name, text: t(`reactions.${feeling}`) }));
      }
    },
    view(scene) {
      const buttons = FEELINGS.map((feeling) => {
        const label = t(`reactions.${feeling}`);
        const attributes = {
          class: "icon-button quiet",
          "aria-label": label,
          title: label,
          "aria-disabled": resting,
        };
        return button(picture(feeling), () => react(feeling), attributes);
      });
      return (
        isOn(scene) &&
        h("div", { class: "reactions", role: "group", "aria-label": t("reactions.react") }, buttons)
      );
    },
    destroy: () => strip.remove(),
  };
}
