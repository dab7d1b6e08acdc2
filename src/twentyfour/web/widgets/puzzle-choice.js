// Choosing a puzzle: a few that take one tap, and their parts. It needs the style "widgets/choice" and the
// texts "worksheet".

import { toast } from "../lib/announce.js";
import { HAND_SIZES, LARGEST_TARGET, STANDARD_PUZZLE } from "../lib/constants.js";
import { fieldOf, h } from "../lib/dom.js";
import { chips, fold } from "../lib/form.js";
import { OPERATORS } from "../lib/puzzle.js";
import { math, t } from "../lib/texts.js";

/** @import {Puzzle} from "../lib/wire.js" */

export const LEVELS = [1, 2, 3, 4, 5];

/** @type {Record<string, Puzzle>} */
const PRESETS = { classic: STANDARD_PUZZLE, sums: [24, 4, "+-"], three: [24, 3, "+-*/"], ten: [10, 3, "+-"] };

/**
 * A puzzle from a link or from storage, as `String` wrote it. Null if it is none.
 * @param {unknown} written
 * @returns {Puzzle | null}
 */
export function readPuzzle(written) {
  // A plus that was typed into a link arrives as a space.
  const parts = /^(\d{1,3}),([34]),([-+*/]{1,4})$/.exec(String(written).replaceAll(" ", "+"));
  return parts && [Number(parts[1]), Number(parts[2]), inOrder((sign) => parts[3].includes(sign))];
}

/** @param {(sign: string) => boolean} allowed */
const inOrder = (allowed) => Object.keys(OPERATORS).filter(allowed).join("");

/** @param {Puzzle} puzzle */
export const describePuzzle = ([target, count, signs]) =>
  t("worksheet.puzzle_is", { target, count, signs: [...signs].join(" ") });

/**
 * @param {Puzzle} puzzle
 * @param {(puzzle: Puzzle) => unknown} onPick
 */
export function puzzleChoice(puzzle, onPick) {
  const [target, size, signs] = puzzle;
  const presets = chips(
    t("worksheet.puzzle"),
    Object.keys(PRESETS).map((name) => [name, t(`worksheet.puzzle_${name}`)]),
    Object.keys(PRESETS).find((name) => String(PRESETS[name]) === String(puzzle)) ?? "",
    (name) => onPick(PRESETS[name]),
  );
  const goal = h("input", {
    type: "number",
    min: 0,
    max: LARGEST_TARGET,
    required: true,
    value: target,
    oninput(event) {
      const field = fieldOf(event);
      if (field.validity.valid) onPick([field.valueAsNumber, size, signs]);
    },
    onchange(event) {
      const field = fieldOf(event);
      if (field.validity.valid) return;
      toast(t("worksheet.target_range", { most: LARGEST_TARGET }));
      field.value = String(target);
    },
  });
  const sizes = chips(
    t("worksheet.size"),
    HAND_SIZES.map((one) => [String(one), String(one)]),
    String(size),
    (one) => onPick([target, Number(one), signs]),
  );
  const switches = Object.entries(OPERATORS).map(([sign, name]) => {
    const box = h("input", {
      type: "checkbox",
      checked: signs.includes(sign),
      // The last one stays.
      disabled: signs === sign,
      "aria-label": t(`page.${name}`),
      oninput: () => onPick([target, size, inOrder((one) => signs.includes(one) !== (one === sign))]),
    });
    return h("label", { class: "chip" }, box, math(sign));
  });
  const parts = fold(
    t("worksheet.puzzle_parts"),
    describePuzzle(puzzle),
    h("div", { class: "choice-pair" }, h("label", { class: "field" }, t("worksheet.target"), goal), sizes),
    h("fieldset", {}, h("legend", {}, t("worksheet.signs")), h("div", { class: "chips" }, switches)),
  );
  return h("div", { class: "stack" }, presets, parts);
}
