// How a pupil did on a hand, in the same signs and colours for a lesson and for an assignment.

import { h } from "../lib/dom.js";

/** @import {Child} from "../lib/dom.js" */

export const SIGNS = { right: "✓", corrected: "✓*", wrong: "✕", gave_up: "⚑", blank: "–", absent: "·" };
/** The grade for each ending. An assignment's hand has only these. */
export const GRADES = /** @type {const} */ ({ unaided: "right", helped: "corrected", missed: "wrong" });

/** @typedef {keyof typeof SIGNS} Grade */

/** @type {(grade: Grade, label: string, after?: string) => Child} */
export const mark = (grade, label, after = "") =>
  h(
    "span",
    { class: `marks-one ${grade}`, role: "img", "aria-label": label, title: label },
    SIGNS[grade] + after,
  );

/** @param {[Grade, string][]} meanings */
export function marksKey(meanings) {
  const items = meanings.map(([grade, meaning]) =>
    h("li", {}, h("span", { class: `marks-one ${grade}`, "aria-hidden": true }, SIGNS[grade]), meaning),
  );
  return h("ul", { class: "plain row marks-key" }, items);
}
