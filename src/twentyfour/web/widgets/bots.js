// The bots' four characters, one for each band of the scale of strength, and their faces.

import { BANDS } from "../lib/constants.js";
import { portrait } from "./faces.js";

/** @typedef {NonNullable<import("../lib/wire.js").AddBot["level"]>} Band */

export const BAND_NAMES = /** @type {Band[]} */ (Object.keys(BANDS));

/** @type {(strength: number) => Band} */
export const bandOf = (strength) => BAND_NAMES.find((band) => strength < BANDS[band] + 10) ?? "expert";

const [INK, GLOW] = ["#2a2230", "#fffaf0"];

/** @typedef {"glad" | "glum" | "tense"} Mood */
/** @typedef {import("./faces.js").Shape} Shape */

/** @type {Record<Band, {head: import("./faces.js").Drawing, eyes: Shape, mouth: Shape, rows: [number, number]}>} */
// biome-ignore format: a face reads best on a few lines
const DRAWINGS = {
  // A bent aerial, odd eyes and a patch.
  novice: { head: ["#ffe3b3", [INK, "M24 15V10l5-3", 1.6], ["#d9453a", "M30 6.5h.1", 5], ["#7d4a2b", "M8 27h32", 6],
    ["#c9773d", "M13 17h22v20H13z", 5], ["#c9773d", "M13 17h22v20H13z"], ["#f0c27a", "M30 16h5v4h-5z"], [GLOW, "M18.5 25h.1", 9],
    [GLOW, "M29.5 25.5h.1", 7.5]], eyes: [INK, "M19 26h.1M29.5 26h.1", 3.4], mouth: [INK, "M19 33.5q5 3.5 10-.5", 1.6], rows: [25, 34] },
  // A spark on top, and a wide grin.
  casual: { head: ["#b7dcff", ["#e8742a", "M27 2l-8 8h4l-2 6 9-9h-5z"], ["#ffd23f", "M24 28h.1", 29], [INK, "M17.5 24h13", 9]],
    eyes: ["#7df0ff", "M18.5 24h.1M29.5 24h.1", 4.5], mouth: [INK, "M17 32q7 7 14 0", 2], rows: [24, 34] },
  // Pointed ears, and one eye half shut.
  strong: { head: ["#d3f0b8", ["#1f6f6b", "M10 22L11 8l10 8zM38 22L37 8l-10 8z"], ["#2fa39b", "M9 18q15-6 30 0v12L29 41H19L9 30z"],
    [INK, "M13 21h22v9H13z"]], eyes: ["#ffe66d", "M18.5 24.5v2M27 26l5-1", 3], mouth: [INK, "M20 35q5 2 9-2", 1.6], rows: [25.5, 35] },
  // A helmet with a star, and a cool gaze.
  expert: { head: ["#2c2f66", [GLOW, "M8 16h.1M39 13h.1M42 30h.1M6 29h.1", 1.6], ["#dfe3f5", "M10 26a14 16 0 0 1 28 0v5q0 11-14 11T10 31z"],
    ["#5b3fb5", "M17 27h14", 10], ["#f7a600", "M24 12l1.3 3 3.2.3-2.4 2.1.7 3.1-2.8-1.6-2.8 1.6.7-3.1-2.4-2.1 3.2-.3z"]],
    eyes: ["#ff9de1", "M16.5 26l4.5 1.5M31.5 26L27 27.5", 2.4], mouth: [INK, "M21 36.5h6", 1.4], rows: [27, 36] },
};

/** @type {Shape} */
const DROP = ["#3d9bff", "M39 9q6 8 2 10t-4-2q0-3 2-8z"];

/** @type {Record<Mood, (colour: string, eyes: number, mouth: number) => Shape[]>} Given the height of each. */
// biome-ignore format: as above
const MOODS = {
  glad: (colour, eyes, mouth) => [[colour, `M16 ${eyes + 1}q2.5-4 5 0m6 0q2.5-4 5 0`, 2], [INK, `M18 ${mouth - 2}h12a6 6 0 0 1-12 0`]],
  glum: (colour, eyes, mouth) => [[colour, `M16.5 ${eyes - 2}l4 2-4 2m15-4l-4 2 4 2`, 1.8], [INK, `M19 ${mouth + 2}q5-6 10 0`, 2], DROP],
  tense: (colour, eyes, mouth) => [[colour, `M18.5 ${eyes}h.1m11 0h.1`, 5], [INK, `M24 ${mouth - 0.5}v1.5`, 5.5], DROP],
};

/** @type {(band: Band, mood?: Mood | null) => import("../lib/dom.js").Markup} */
export function botFace(band, mood) {
  const { head, eyes, mouth, rows } = DRAWINGS[band];
  return portrait([...head, ...(mood ? MOODS[mood](eyes[0], ...rows) : [eyes, mouth])]);
}
