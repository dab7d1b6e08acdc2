// What friends call themselves, by the link that said so. The app stores no name of someone far away.

import { keep, kept } from "../lib/storage.js";
import { t } from "../lib/texts.js";

const KEY = "own.friends";
const MOST_KEPT = 100;

/** @returns {Record<string, string>} */
const names = () => Object(kept(KEY));

/** @param {string} challenge */
export const friendName = (challenge) => names()[challenge] || t("sprint.friend");

/** @type {(challenge: string, name: string) => void} */
export const keepName = (challenge, name) =>
  keep(KEY, Object.fromEntries(Object.entries({ ...names(), [challenge]: name }).slice(-MOST_KEPT)));
