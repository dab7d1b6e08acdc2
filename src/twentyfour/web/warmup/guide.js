// The warm-up's guide: the next tap toward 24, from wherever the player has got to.

import { written } from "../lib/fraction.js";
import { work } from "../lib/steps.js";
import { t } from "../lib/texts.js";

/** @typedef {(typeof import("./hands.js").HANDS)[number]} Hand */

/** @type {(hand: Hand, values: number[]) => [number, string, number]} The next step, if 24 is in reach. */
export const stepFrom = ({ guide }, values) => guide[String([...values].sort((a, b) => a - b))];

/**
 * The control to press next, and the words that say so.
 * @param {Hand} hand
 * @param {import("../lib/entry.js").Entry} entry
 * @returns {[control: Element | null, words: string]}
 */
export function nextTap(hand, entry) {
  const { selected, operator } = entry.picked();
  const lying = [...(work(hand.cards, entry.taps())?.places ?? [])].map(([place, number]) => ({
    place,
    value: Number(written(number)),
  }));
  const step = stepFrom(
    hand,
    lying.map(({ value }) => value),
  );
  /** @type {ReturnType<typeof nextTap>} */
  const undo = [entry.controls.querySelector(".entry-pad > .icon-button"), t("warmup.tap_undo")];
  if (!step) return undo;

  const held = lying.find(({ place }) => place === selected)?.value;
  const [left, sign, right] = held === step[2] && "+*".includes(step[1]) ? [held, step[1], step[0]] : step;
  /** @type {(value: number) => ReturnType<typeof nextTap>} */
  const card = (value) => [
    entry.places[lying.find((one) => one.value === value && one.place !== selected)?.place ?? 0],
    t("warmup.tap", { what: value }),
  ];
  if (held !== left) return operator ? undo : card(left);
  if (operator === sign) return card(right);
  const key = entry.controls.querySelector(`[value="${sign}"]`);
  return [key, t("warmup.tap_sign", { sign, name: key?.getAttribute("aria-label")?.toLowerCase() })];
}
