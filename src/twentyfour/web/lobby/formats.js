// What the lobby and the rules page know of formats and house rules.

import { api } from "../lib/api.js";
import { t } from "../lib/texts.js";

/** @typedef {{name: string, kind: string, fewest: number, most: number}} Format */

/** @type {Record<string, string[] | null>} The kinds of format that each applies to; null for all. */
export const HOUSE_RULES = {
  quick: ["piles"],
  solvable_only: null,
  whole_numbers: null,
  lockout: ["slaps"],
  strict: ["slaps"],
};

/** @returns {Promise<Format[]>} */
export const loadFormats = async () => (await api("/api/about")).formats;

/** @param {Format} format */
export function playerRange({ fewest, most }) {
  return fewest === most ? t("lobby.players", { count: most }) : t("lobby.players_between", { fewest, most });
}
