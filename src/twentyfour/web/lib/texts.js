// The catalogues, read as locales/__init__.py and locales/names.py read them.

import { COLOURS } from "./constants.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./wire.js").Phrase} Phrase */

// Each in its own language, for a reader who cannot read the current one.
export const LANGUAGES = { en: "English", uk: "Українська", zh: "中文" };

/** @type {Map<string, Record<string, string | Record<string, string>>>} */
const areas = new Map();
/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();
const wanted = new Set(/** @type {string[]} */ ([]));

let current =
  [recall("language") ?? "", ...navigator.languages]
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";

export const language = () => current;

/**
 * Switch language once the texts in use have arrived, and have the screen drawn again.
 * @param {string} lang
 */
export async function setLanguage(lang) {
  remember("language", lang);
  await Promise.all([...wanted].map((name) => loadArea(lang, name))).catch(() => location.reload());
  current = lang;
  dispatchEvent(new Event("language"));
}

/**
 * @param {string} lang
 * @param {string} name
 */
function loadArea(lang, name) {
  const path = `${lang}/${name}`;
  const load = async () => {
    const response = await fetch(new URL(`../locales/${path}.json`, import.meta.url));
    if (!response.ok) throw new Error(`No texts for ${path}`);
    areas.set(path, await response.json());
    wanted.add(name);
  };
  const promise = loading.get(path) ?? load();
  loading.set(path, promise);
  promise.catch(() => loading.delete(path));
  return promise;
}

/** @param {string[]} names areas of the catalogue */
export async function loadTexts(...names) {
  await Promise.all(names.map((name) => loadArea(current, name)));
}

/** @param {string} key */
function lookUp(key) {
  const [area, name] = key.split(".");
  return areas.get(`${current}/${area}`)?.[name];
}

/** @param {string} key */
const hasText = (key) => lookUp(key) !== undefined;

/**
 * @param {string} key such as "story.takes", from an area that has been loaded
 * @param {Record<string, unknown>} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const entry = lookUp(key);
  if (entry === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  const template =
    typeof entry === "string" ? entry : entry[new Intl.PluralRules(current).select(Number(params.count))];
  return template.replace(/\{(\w+)(?::(math|list))?\}/g, (_, name, style) => {
    if (params[name] === undefined) console.error(`No ${name} for ${key}`);
    if (style === "math") return math(String(params[name]));
    return style === "list" ? listed([params[name]].flat()) : String(params[name]);
  });
}

/** @param {Phrase} phrase */
export const say = ([key, params]) => t(key, params);

/**
 * Say a phrase from any area, loading the area first.
 * @param {Phrase} phrase
 */
export async function loadAndSay(phrase) {
  await loadTexts(phrase[0].split(".")[0]);
  return say(phrase);
}

/**
 * ASCII arithmetic in the signs that this language's schools use.
 * @param {string} arithmetic
 */
export function math(arithmetic) {
  return arithmetic
    .replaceAll("*", t("common.times"))
    .replaceAll("/", t("common.divide"))
    .replaceAll("-", "−");
}

/** @param {unknown[]} items */
export function listed(items) {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(t("common.list_comma"))}${t("common.list_and")}${items.at(-1)}`;
}

/** @type {(facts: unknown[]) => string} Short facts on one line, without those that are false or empty. */
export const dotted = (facts) => facts.filter(Boolean).join(" · ");

/**
 * Sentences as one text. Chinese puts no space after its stops.
 * @param {(string | null | undefined | false)[]} lines
 */
export const sentences = (...lines) =>
  lines
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** @param {number} rank */
export const rankLetter = (rank) =>
  hasText(`common.rank_${rank}`) ? t(`common.rank_${rank}`) : String(rank);

/**
 * A player's name as the reader sees it. It needs the "story" area.
 * @param {{name?: string, bot?: string | null, twin?: number, teacher?: boolean, deleted?: boolean,
 *   team?: number, by_bot?: boolean}} member
 * @returns {string}
 */
export function displayName(member) {
  const { name, bot, twin = 1, teacher, deleted, team, by_bot } = member;
  if (by_bot) return t("story.bot_for", { name: displayName({ ...member, by_bot: false }) });
  if (team) return t(`story.team_${team}`);
  if (deleted) return t("common.twin", { name: t("story.deleted"), number: twin });
  if (teacher && !name) return t("story.teacher");
  const shown = name || t(bot ? `story.bot_${bot}` : `story.nameless_${((twin - 1) % COLOURS) + 1}`);
  return twin <= (name || bot ? 1 : COLOURS) ? shown : t("common.twin", { name: shown, number: twin });
}

/**
 * Say a phrase whose `player` is a seat: by name or, to that player alone at a screen, as "you".
 * @param {Phrase} phrase
 * @param {string[]} names by seat
 * @param {number[]} [ownSeats]
 */
export function narrate([key, params], names, ownSeats = []) {
  const seat = params.player;
  if (typeof seat !== "number") return t(key, params);
  const personal = ownSeats.length === 1 && ownSeats[0] === seat && hasText(`${key}_you`);
  return t(personal ? `${key}_you` : key, { ...params, player: names[seat] });
}

/**
 * A number in this language's notation.
 * @param {number} value
 * @param {number} [decimals]
 */
export function decimal(value, decimals = 1) {
  return value.toLocaleString(current, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/**
 * A length of time, as in 3:07.
 * @param {number} ms
 */
export function minutes(ms) {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
