// The map's drawings, on a 48 by 48 grid: a picture for each stop, and what grows beside the road.

import { h, svg } from "../lib/dom.js";
import { math } from "../lib/texts.js";
import { botFace } from "../widgets/bots.js";
import { painted, portrait } from "../widgets/faces.js";

/** @import {Drawing, Shape} from "../widgets/faces.js" */

const [WHITE, GOLD, RED, BROWN, LEAF, PINE] = [
  "#fffaf0",
  "#ffd23f",
  "#e2493b",
  "#8a5a33",
  "#58b04a",
  "#2c7a4b",
];
const [SKY, SEA, NIGHT] = ["#cdeeff", "#3aa0dc", "#39347f"];
export const STAR = "M24 8l4.9 10.2 11.1 1.5-8.1 7.8 2 11.1-9.9-5.4-9.9 5.4 2-11.1L8 19.7l11.1-1.5z";
/** @type {Shape} */
const WATER = [SEA, "M2 33q5.5-4 11 0t11 0 11 0 11 0a24 24 0 0 1-44 0"];

/** @type {(petals: string) => Shape[]} */
const flower = (petals) => [
  [PINE, "M24 24v18M24 37l6-5", 2.5],
  [petals, "M24 12h.1M31 17h.1M28.5 25h.1M19.5 25h.1M17 17h.1", 9.5],
  ["#f7a600", "M24 19h.1", 8],
];
// biome-ignore format: a drawing reads best on a line or two
/** @type {Record<string, Shape[]>} */
const THINGS = {
  daisy: flower(WHITE),
  poppy: flower("#f7799a"),
  tree: [[BROWN, "M24 26v14", 5], [LEAF, "M24 16h.1M16 24h16", 17], [RED, "M17 23h.1M26 15h.1M31 25h.1", 3.5]],
  pine: [[BROWN, "M24 36v8", 4], [PINE, "M24 3l10 14h-5l9 11h-6l9 11H7l9-11h-6l9-11h-5z"]],
  mushroom: [[WHITE, "M24 26v11", 9], [RED, "M8 27a16 17 0 0 1 32 0z"], [WHITE, "M17 21h.1M25 16h.1M32 22h.1", 4.5]],
  wave: [[WHITE, "M6 22q4.5-6 9 0t9 0 9 0M15 32q4.5-6 9 0t9 0 9 0", 2.5]],
  fish: [["#ff8a3d", "M6 24q13-16 28-2l8-7v18l-8-7Q19 40 6 24"], [WHITE, "M22 18q3 6 0 12", 2.5], [NIGHT, "M14 23h.1", 3]],
  boat: [[WHITE, "M23 7v21H10z"], [GOLD, "M26 11l11 17H26z"], [RED, "M8 30h32l-6 8H14z"]],
  star: [[GOLD, STAR]],
  twinkle: [[WHITE, "M20 12q1 9 9 10q-8 1-9 10q-1-9-9-10q8-1 9-10"], [WHITE, "M38 10h.1M34 38h.1M7 40h.1", 2.5]],
  planet: [["#f59aa8", "M24 24h.1", 22], [GOLD, "M13 24C-4 38 22 33 35 24S44 13 33 17", 2.5]],
};

// biome-ignore format: as above
/** @type {Record<string, Drawing>} */
const PICTURES = {
  daisies: ["#9fdcf5", ...THINGS.daisy],
  three_cards: ["#2c8f68", [WHITE, "M5 19l11-4 6 17-11 4zM43 19l-11-4-6 17 11 4z"], ["#2c8f68", "M16.5 11h15v23h-15z"], [WHITE, "M17.5 12h13v21h-13z"], [RED, "M24 17l4 5.5-4 5.5-4-5.5z"]],
  pond: [SKY, WATER, [GOLD, "M11 25q7 4 14 1h9q1 10-11 10t-12-11"], [GOLD, "M29 19h.1", 12], ["#e8742a", "M34 18l7 2-7 3z"], [NIGHT, "M30.5 18h.1", 2]],
  acorns: ["#ffe9b8", ["#d9964a", "M14 22h20q0 14-10 19q-10-5-10-19"], [BROWN, "M11 24a13 11 0 0 1 26 0z"], [BROWN, "M24 14q0-5 3-6", 2.5]],
  mushrooms: ["#b9dd8f", ...THINGS.mushroom],
  bridge: [SKY, WATER, [BROWN, "M5 35q19-22 38 0", 5], [RED, "M6 25q18-20 36 0M11 21v7M24 15v8M37 21v7", 2]],
  apple_tree: ["#fff0a6", ...THINGS.tree],
  shells: ["#ffe9b8", ["#f7799a", "M18 39l1-4L8 24a16 14 0 0 1 32 0L29 35l1 4z"], [WHITE, "M24 33V14M21 33l-6-15M27 33l6-15", 1.5]],
  sandcastle: [SKY, ["#e5b45c", "M10 39V21h4v3h4v-7h12v7h4v-3h4v18z"], [BROWN, "M20 39v-6a4 4 0 0 1 8 0v6z"], [RED, "M23 17V6l9 3.5-7.5 3V17z"]],
  boat: ["#9fdcf5", WATER, ...THINGS.boat],
  lighthouse: ["#9fdcf5", [GOLD, "M24 14L6 9v10zM24 14l18-5v10zM20 11h8v7h-8z"], WATER, [WHITE, "M20 17h8l3 23H17z"], [RED, "M18 11l6-6 6 6zM19.4 22h9.2l.7 5H18.7zM18 32h12l.7 5H17.3z"]],
  island: [SKY, WATER, ["#f3cf82", "M9 37q15-13 30 0z"], [BROWN, "M23 32q-1-9 2-16", 3], [PINE, "M13 19q5-7 12-3q7-4 12 4M17 10q6 0 8 6q2-6 8-6", 3.5]],
  launch: [NIGHT, [GOLD, "M20 33h8l-4 11z"], [RED, "M24 18l11 17H13z"], [WHITE, "M24 5q11 11 5 28H19q-6-17 5-28"], [SEA, "M24 19h.1", 6.5]],
  moon: [NIGHT, ["#fff0a6", "M27 9a15 15 0 1 0 12 21A13 13 0 0 1 27 9"], [WHITE, "M35 16h.1", 3]],
  rings: [NIGHT, ...THINGS.planet],
  far_star: [NIGHT, ...THINGS.star],
};

/** @type {Record<string, string>} These stops show their idea in place of a picture. */
// biome-ignore format: as above
const SIGNS = {
  ten: "10", ten_again: "10", sums: "+ -", three_eights: "3*8", four_sixes: "4*6", two_twelves: "2*12",
  spare_pair: "7-7", near: "25-1", division: "48/2", fractions: "½",
};

/** @type {Record<string, string[]>} */
const GROWING = {
  meadow: ["daisy", "tree", "poppy"],
  woods: ["pine", "mushroom", "pine", "tree"],
  sea: ["wave", "fish", "wave", "boat"],
  sky: ["twinkle", "star", "twinkle", "planet"],
};
export const LANDS = Object.keys(GROWING);

/** @param {import("../lib/wire.js").PathStop} stop */
export function picture({ name, bot, topic }) {
  if (bot) return botFace(bot);
  if (PICTURES[name]) return portrait(PICTURES[name]);
  return h(
    "b",
    { class: topic ? "course-sign topic" : "course-sign", "aria-hidden": true },
    math(SIGNS[name]),
  );
}

/** @type {(land: string, row: number) => import("../lib/dom.js").Child} What grows beside a row. */
export const scenery = (land, row) =>
  [-1, 1, -1.5, 1.5, -2.2, 2.2].map((away, at) => {
    const shapes = THINGS[GROWING[land][(row + at) % GROWING[land].length]];
    const place = { "--away": away, "--shift": Math.sin(row * 5 + at * 2) };
    return svg(
      "svg",
      { class: "map-thing", viewBox: "0 0 48 48", "aria-hidden": true, ...place },
      painted(shapes),
    );
  });
