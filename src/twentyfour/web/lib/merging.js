// How two cards look as they merge, and the card that they become.

import { animate, h } from "./dom.js";
import { number } from "./fraction.js";
import { stepLine } from "./steps.js";

/** @param {import("./steps.js").Step} step */
export function resultCard(step) {
  const result = step[3];
  const digits = Math.max(...result.split("/").map((part) => part.length), result.includes("/") ? 3 : 2);
  return h(
    "span",
    { class: "card result", role: "img", "aria-label": result.replace("-", "−"), "--digits": digits },
    stepLine(step),
    number(result),
  );
}

/**
 * @param {Element} card
 * @param {HTMLElement} from
 * @param {HTMLElement} onto
 */
export function slideOnto(card, from, onto) {
  const translate = `${onto.offsetLeft - from.offsetLeft}px ${onto.offsetTop - from.offsetTop}px`;
  from.append(card);
  animate(card, [{ opacity: 1 }, { translate, opacity: 0 }], { duration: 180 }).then(() => card.remove());
  animate(onto, [{ scale: 0.92 }, { scale: 1.06 }, { scale: 1 }], { duration: 260 });
}
