// The bots' four characters, one for each band of the scale of strength, and their faces.

import { BANDS } from "../lib/constants.js";
import { portrait } from "./faces.js";

/** @typedef {NonNullable<import("../lib/wire.js").AddBot["level"]>} Band */

export const BAND_NAMES = /** @type {Band[]} */ (Object.keys(BANDS));

/** @type {(strength: number) => Band} */
export const bandOf = (strength) => BAND_NAMES.find((band) => strength < BANDS[band] + 10) ?? "expert";

const [INK, GLOW] = ["#2a2230", "#fffaf0"];

/** @type {Record<Band, import("./faces.js").Drawing>} */
// biome-ignore format: a face reads best on a few lines
const DRAWINGS = {
  // A bent aerial, odd eyes and a patch.
  novice: ["#ffe3b3", [INK, "M24 15V10l5-3", 1.6], ["#d9453a", "M30 6.5h.1", 5], ["#7d4a2b", "M8 27h32", 6],
    ["#c9773d", "M13 17h22v20H13z", 5], ["#c9773d", "M13 17h22v20H13z"], [GLOW, "M18.5 25h.1", 9], [GLOW, "M30 25.5h.1", 6.5],
    [INK, "M19 26h.1M29.5 26h.1", 3.4], [INK, "M19 33.5q5 3.5 10-.5", 1.6], ["#f0c27a", "M30 16h5v4h-5z"]],
  // A spark on top, and a wide grin.
  casual: ["#b7dcff", ["#e8742a", "M27 2l-8 8h4l-2 6 9-9h-5z"], ["#ffd23f", "M24 28h.1", 29], [INK, "M17.5 24h13", 9],
    ["#7df0ff", "M18.5 24h.1M29.5 24h.1", 4.5], [INK, "M17 31.5h14a7 6.5 0 0 1-14 0"], [GLOW, "M20 32.5h8", 1.6]],
  // Pointed ears, and one eye half shut.
  strong: ["#d3f0b8", ["#1f6f6b", "M10 22L11 8l10 8zM38 22L37 8l-10 8z"], ["#2fa39b", "M9 18q15-6 30 0v12L29 41H19L9 30z"],
    [INK, "M13 21h22v9H13z"], ["#ffe66d", "M18.5 25.5h.1", 5], ["#ffe66d", "M27 26l5-1", 2.2], [INK, "M20 35q5 2 9-2", 1.6]],
  // A helmet with a star, and a cool gaze.
  expert: ["#2c2f66", [GLOW, "M8 16h.1M39 13h.1M42 30h.1M6 29h.1", 1.6], ["#dfe3f5", "M10 26a14 16 0 0 1 28 0v5q0 11-14 11T10 31z"],
    ["#5b3fb5", "M17 27h14", 10], ["#ff9de1", "M16.5 26l4.5 1.5M31.5 26L27 27.5", 2.4], [INK, "M21 36.5h6", 1.4],
    ["#f7a600", "M24 12l1.3 3 3.2.3-2.4 2.1.7 3.1-2.8-1.6-2.8 1.6.7-3.1-2.4-2.1 3.2-.3z"]],
};

/** @param {Band} band */
export const botFace = (band) => portrait(DRAWINGS[band]);
