// Playing cards, drawn on a 100 by 140 grid. A card is as wide as its container, and may be broader in shape.

import { h, svg } from "./dom.js";
import { recall } from "./storage.js";
import { rankLetter, t } from "./texts.js";

/** @typedef {{card: string, value: number}} Face A card such as "12H", and what it counts. */

export const RANKS = Array.from({ length: 13 }, (_, below) => below + 1);

const STEM = "Q1 8 4 10H-4Q-1 8 0 2z";
/** @type {Record<string, string>} Each fits a square of side 20 around the origin. */
const SUITS = {
  S: `M0-10C3-5 9.5-2 9.5 3A4.8 4.8 0 0 1 0 3.5A4.8 4.8 0 0 1-9.5 3C-9.5-2-3-5 0-10zM0 2${STEM}`,
  H: "M0 10C-3 5-9.5 1-9.5-4.3A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4.3C9.5 1 3 5 0 10z",
  C: `M0-1m-2.6-.6a4.6 4.6 0 1 1 5.2 0a4.6 4.6 0 1 1-2.6 5a4.6 4.6 0 1 1-2.6-5zM0 2${STEM}`,
  D: "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5z",
};

/** By rank: the heights of the pips in each side column, and in the middle one, from -1 to 1. */
const PIPS = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
];

/** @type {Record<number, string>} A jack's shield, a queen's tiara and a king's crown. */
const HEADWEAR = {
  11: "M50 40q6 4 12 3v9q0 9-12 14q-12-5-12-14v-9q6 1 12-3zM50 40v26M38 52h24",
  12: "M36 64l-4-15q8 8 10-3q5 5 8-5q3 10 8 5q2 11 10 3l-4 15z",
  13: "M35 64l-3-18 10 8 6.5-9v-2H46v-3h2.5v-2.5h3V40H54v3h-2.5v2l6.5 9 10-8-3 18z",
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative to turn it over
 */
const pip = (suit, x, y, scale) =>
  svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * Part of a card's drawing. On a broad card it keeps to the left edge, the middle or the right edge.
 * @param {"xMin" | "xMid" | "xMax"} side
 * @param {import("./dom.js").Child[]} shapes
 */
const layer = (side, shapes) =>
  svg("svg", { viewBox: "0 0 100 140", preserveAspectRatio: `${side}YMid`, "aria-hidden": true }, shapes);

/**
 * @param {number} rank
 * @param {string} suit
 * @param {number} value
 */
function middle(rank, suit, value) {
  if (rank === 1) {
    const disc = svg("circle", { cx: 50, cy: 70, r: 11 });
    return [pip(suit, 50, 70, 2.6), disc, svg("text", { class: "ace-value", x: 50, y: 77 }, value)];
  }
  if (rank > 10) {
    return [
      svg("rect", { class: "court-frame", x: 27, y: 39, width: 46, height: 62, rx: 6 }),
      svg("path", { class: "court-crown", d: HEADWEAR[rank], transform: "translate(0 5)" }),
      svg("text", { class: "court-value", x: 50, y: 95 }, value),
    ];
  }
  const [sides, centre] = PIPS[rank - 2];
  const size = rank < 4 ? 1.15 : rank < 7 ? 1 : rank < 9 ? 0.85 : 0.78;
  /** @type {(x: number, height: number) => import("./dom.js").Markup} */
  const at = (x, height) => pip(suit, x, 70 + 28.5 * height, height > 0 ? -size : size);
  return [...sides.flatMap((y) => [at(33, y), at(67, y)]), ...centre.map((y) => at(50, y))];
}

/**
 * What a screen reader says: the value, which is all that matters, and a court card's name.
 * @param {Face} face
 */
export function cardName({ card, value }) {
  const rank = Number.parseInt(card, 10);
  return rank === 1 || rank > 10 ? t(`page.card_${rank}`, { value }) : String(value);
}

/** @param {Face} face */
export function cardFace(face) {
  const [rank, suit] = [Number.parseInt(face.card, 10), face.card.slice(-1)];
  /** @param {number} degrees */
  const index = (degrees) =>
    svg(
      "g",
      { transform: `rotate(${degrees} 50 70)` },
      svg("text", { class: "index", x: 6, y: 28 }, rankLetter(rank)),
      // Upside down, a 6 and a 9 would pass for each other.
      (rank === 6 || rank === 9) && svg("path", { d: "M8 31h14v2.5H8z" }),
    );
  return h(
    "span",
    { class: `card ${"HD".includes(suit) ? "red" : "black"}`, role: "img", "aria-label": cardName(face) },
    layer("xMin", [index(0), pip(suit, 14, 125, -0.62)]),
    layer("xMid", middle(rank, suit, face.value)),
    layer("xMax", [index(180), pip(suit, 86, 15, 0.62)]),
  );
}

export const chosenBack = () => recall("own.back") ?? "classic";

/** A card's back. One that stars have earned is a picture, fetched only when it is shown. */
export function cardBack(name = chosenBack()) {
  const drawing =
    name === "classic"
      ? layer("xMid", [
          svg("path", { class: "seal", d: "M50 38q12 20 29 32q-17 12-29 32q-12-20-29-32q17-12 29-32z" }),
          svg("text", { x: 50, y: 78 }, "24"),
        ])
      : h("img", { src: new URL(`../backs/${name}.svg`, import.meta.url).href, alt: "", draggable: "false" });
  return h("span", { class: "card back", "aria-hidden": true }, drawing);
}

/**
 * Cards for a hand of ranks, with the suits that cards.with_suits gives them.
 * @param {number[]} ranks
 * @returns {Face[]}
 */
export function facesFor(ranks, courtsTen = false) {
  const sum = ranks.reduce((total, rank) => total + rank, 0);
  return ranks.map((rank, place) => {
    const seen = ranks.slice(0, place).filter((earlier) => earlier === rank).length;
    const suit = "SHCD"[(sum + ranks.indexOf(rank) + seen) % 4];
    return { card: `${rank}${suit}`, value: courtsTen ? Math.min(rank, 10) : rank };
  });
}

/**
 * Cards side by side, to look at. The CSS variable --card-width sets their size.
 * @param {Face[]} faces
 */
export const cardRow = (faces) => h("span", { class: "card-row" }, faces.map(cardFace));
