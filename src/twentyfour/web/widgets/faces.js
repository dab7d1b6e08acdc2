// The faces that a profile can have, on a 48 by 48 grid. They are decoration: a name always goes with one.

import { svg } from "../lib/dom.js";

/** @typedef {[colour: string, path: string, strokeWidth?: number]} Shape Filled, unless it has a stroke. */
/** @typedef {[background: string, ...shapes: Shape[]]} Drawing */

const [INK, WHITE, PINK, ORANGE] = ["#2a2230", "#fffaf0", "#f59aa8", "#f2953a"];

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
/** @type {(aside: number, y: number, rx: number, ry?: number) => string} One on each side of the middle. */
const pair = (aside, y, rx, ry) => oval(24 - aside, y, rx, ry) + oval(24 + aside, y, rx, ry);
/** @type {(aside: number, y: number) => Shape[]} */
const eyes = (aside, y) => [
  [INK, pair(aside, y, 2, 2.3)],
  [WHITE, oval(24.6 - aside, y - 0.8, 0.7) + oval(24.6 + aside, y - 0.8, 0.7)],
];
/** @type {(y: number, colour?: string) => Shape[]} */
const snout = (y, colour = INK) => [
  [INK, `M20.5 ${y + 3}q2 2 3.5-1q1.5 3 3.5 1`, 1],
  [colour, oval(24, y, 2.1, 1.5)],
];
const HEAD = oval(24, 27, 15.5, 14);

/** @type {Record<string, Drawing>} */
// biome-ignore format: a face reads best on a few lines
const DRAWINGS = {
  fox: ["#bfe6dc", ["#e8742a", `M9 24L10 7l12 8zM39 24L38 7l-12 8z${HEAD}`], [INK, "M12 16v-5l4 3zM36 16v-5l-4 3z"],
    [WHITE, "M8.6 28q11-2 15.4 7q4.4-9 15.4-7a15.5 14 0 0 1-30.8 0"], ...eyes(6.5, 25), ...snout(33.5)],
  panda: ["#b9dd8f", [INK, pair(11.5, 15, 5.5)], [WHITE, HEAD], [INK, pair(6.5, 26, 4, 4.8)], [WHITE, pair(6, 25.3, 1.4)],
    ...snout(32)],
  cat: ["#ffd9a8", ["#8d93a8", `M9 24L10 8l12 7zM39 24L38 8l-12 7z${HEAD}`], [PINK, "M12 17v-5l4 3zM36 17v-5l-4 3z"],
    [WHITE, "M6 29l9 1.5M7 35l8-2M42 29l-9 1.5M41 35l-8-2", 1], ...eyes(6.5, 25), ...snout(30, PINK)],
  frog: ["#fff0a6", ["#58b04a", oval(24, 29, 17, 12) + pair(8.5, 17, 6.5)], [WHITE, pair(8.5, 17, 4.2)], ...eyes(8, 17),
    [PINK, pair(12.5, 29, 2.3, 1.6)], [INK, "M16 30q8 8 16 0", 1.4]],
  owl: ["#cdd3ff", ["#96623c", `M10 22L9 9l11 6zM38 22L39 9l-11 6z${HEAD}`], [WHITE, pair(6.5, 25, 6.6)], [INK, pair(6, 25, 3.2)],
    [WHITE, pair(5, 24, 1)], ["#f7b731", "M21 30l3-2 3 2-3 6z"]],
  bear: ["#ffe3b3", ["#9c6437", pair(11.5, 15, 5.5) + HEAD], ["#ecc79b", pair(12, 14.5, 2.6) + oval(24, 33, 7, 5.6)],
    ...eyes(6.5, 25), ...snout(31)],
  rabbit: ["#b7dcff", [WHITE, pair(6, 14, 4, 10.5) + oval(24, 31, 14, 12)], [PINK, pair(6, 13, 1.8, 6.5) + pair(9.5, 34, 2.2, 1.5)],
    ...eyes(5.5, 29), ...snout(33, PINK)],
  tiger: ["#a8e0c4", [ORANGE, pair(11.5, 15.5, 4.8) + HEAD], [WHITE, oval(24, 34, 7.5, 5.4)],
    [INK, "M24 14v7M20.5 16h7M21 19h6M9.5 26l4 1M10.5 32l3.5-1M38.5 26l-4 1M37.5 32l-3.5-1", 1.5], ...eyes(6.5, 25), ...snout(31.5)],
  penguin: ["#aee4f2", ["#33405c", oval(24, 26, 15.5, 16)], [WHITE, pair(5.5, 26, 6.5, 8) + oval(24, 33, 10.5, 7)], ...eyes(5.5, 25.5),
    [ORANGE, "M19.5 31q4.5-3.5 9 0L24 35.5z"]],
  pig: ["#d3f0b8", ["#f7adb9", `M9 23L10 10l11 5zM39 23L38 10l-11 5z${HEAD}`], ["#e97f95", oval(24, 31, 6.5, 4.6)], [INK, pair(2.2, 31, 1, 1.5)],
    ...eyes(7.5, 24)],
  koala: ["#e9d2ff", ["#9aa5b1", pair(13.5, 18, 7.5) + oval(24, 28, 14, 13)], [WHITE, pair(15, 17.5, 3.6)], [INK, oval(24, 29.5, 3.4, 4.8)],
    ...eyes(7.5, 26), [INK, "M21.5 36.5q2.5 1.8 5 0", 1]],
  chick: ["#ffc9c2", ["#ffd23f", oval(24, 27, 15, 14.5) + pair(2, 11.5, 2, 4)], [PINK, pair(10, 31, 2.4, 1.6)], ...eyes(6.5, 25),
    ["#e8742a", "M20 30l4-3 4 3-4 4z"]],
};

/** @type {Drawing} */
const NOBODY = ["#cfd8d2", ["#6b7c73", `${oval(24, 19, 8)}M10 39q14-17 28 0q-14 11-28 0`]];

// In the order of the catalogue's names for players who have none.
const COLOURS = ["#ffd23f", "#7cc4ff", "#ffa6c9", "#8fdc7a", "#c7a3ff", "#ffa25c"];

/** @param {number} twin a nameless player's number at a table, which gives their colour */
export const smiley = (twin) =>
  portrait([COLOURS[(twin - 1) % COLOURS.length], ...eyes(7, 19), [INK, "M14 28q10 12 20 0", 2.4]]);

export const FACES = Object.keys(DRAWINGS);

/**
 * A player's face. Someone with none gets an outline.
 * @param {string} [name]
 */
export function face(name) {
  const known = FACES.find((one) => one === name);
  return portrait(known ? DRAWINGS[known] : NOBODY);
}

/**
 * A drawing in a disc. It is 1.5em wide, unless `.portrait` is given a size.
 * @param {Drawing} drawing
 */
export function portrait([background, ...shapes]) {
  const size = { width: "1.5em", height: "1.5em", viewBox: "0 0 48 48" };
  return svg(
    "svg",
    { class: "portrait", ...size, "aria-hidden": true },
    svg("circle", { cx: 24, cy: 24, r: 24, fill: background }),
    painted(shapes),
  );
}

/** @param {Shape[]} shapes */
export const painted = (shapes) =>
  svg(
    "g",
    { "stroke-linecap": "round", "stroke-linejoin": "round" },
    shapes.map(([colour, d, width]) =>
      svg("path", width ? { d, fill: "none", stroke: colour, "stroke-width": width } : { d, fill: colour }),
    ),
  );
