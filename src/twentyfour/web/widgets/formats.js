// What the lobby and the rules page know of formats and house rules.

import { call } from "../lib/app.js";
import { t } from "../lib/texts.js";

/** @typedef {import("../lib/wire.js").FormatFacts} Format */

/** @typedef {import("../lib/wire.js").Traits} Traits */

/** @returns {Promise<Format[]>} */
export const loadFormats = async () => (await call("about", {})).formats;

/** @param {Format} format */
export function playerRange({ fewest, most }) {
  return fewest === most ? t("lobby.players", { count: most }) : t("lobby.players_between", { fewest, most });
}
