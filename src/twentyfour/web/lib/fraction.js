// Just enough exact arithmetic to show a step's result. The server judges every answer.

import { h } from "./dom.js";

/** @typedef {{top: number, bottom: number}} Fraction In lowest terms, with a positive bottom. */

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));

/**
 * @param {number} top
 * @returns {Fraction}
 */
export function fraction(top, bottom = 1) {
  const divisor = gcd(top, bottom) * Math.sign(bottom);
  return { top: top / divisor, bottom: bottom / divisor };
}

/**
 * The result of one step. Null for a division by zero.
 * @param {Fraction} a
 * @param {string} op
 * @param {Fraction} b
 */
export function operate(a, op, b) {
  if (op === "*") return fraction(a.top * b.top, a.bottom * b.bottom);
  if (op === "/") return b.top ? fraction(a.top * b.bottom, a.bottom * b.top) : null;
  return fraction(a.top * b.bottom + (op === "-" ? -1 : 1) * b.top * a.bottom, a.bottom * b.bottom);
}

/**
 * A number as the server writes it: "8", "-3" or "8/3".
 * @param {Fraction} value
 */
export const written = ({ top, bottom }) => (bottom === 1 ? `${top}` : `${top}/${bottom}`);

/**
 * A written number to look at, with a fraction stacked.
 * @param {string} text
 */
export function number(text) {
  const [top, bottom] = text.replace("-", "").split("/");
  const slash = h("span", { class: "visually-hidden" }, "/");
  const size = bottom
    ? h("span", { class: "fraction" }, h("span", {}, top), slash, h("span", {}, bottom))
    : top;
  return h("span", { class: "number" }, text.startsWith("-") && "−", size);
}
