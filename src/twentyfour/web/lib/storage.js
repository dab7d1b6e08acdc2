// localStorage may be switched off or full. Then things are remembered until the page is closed.
//
// Several players share a browser. What is personal is in one player's slot, by default the screen's player's:
// begin a new key with "own." for that. Any other key is the whole browser's.

import { SITE } from "./site.js";

const PERSONAL = /^(own\.|token\.|duel\.|(learner|name|practice|daily|courts|last_table)$)/;

// Copies of the site under one host share a localStorage, but not their tables and players.
const OURS = `${SITE.slice(1)}twentyfour`;

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** The stored key of the list of slots. */
export const SLOTS = "shelves";

/** The players' slots. The first is "", where the first release kept its one learner. */
export const slots = () => (recall(SLOTS) ?? "").split(",");

let inUse = "";

/** The slot of the screen's player. Only player.js changes it. */
export const slotInUse = () => inUse;

/** @param {string} slot */
export function useSlot(slot) {
  inUse = slot;
}

/** @param {string} slot */
const prefixOf = (slot) => (slot ? `${OURS}@${slot}.` : `${OURS}.`);

/** @type {(key: string, slot?: string) => string} */
const inFull = (key, slot) => prefixOf(PERSONAL.test(key) ? (slot ?? inUse) : "") + key;

/** @type {(key: string, slot?: string) => string | null} */
export function recall(key, slot) {
  const name = inFull(key, slot);
  try {
    return unsaved.has(name) ? (unsaved.get(name) ?? null) : localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null forgets it
 * @param {string} [slot]
 */
export function remember(key, value, slot) {
  // A screen may outlast its player by a moment, and must leave nothing of theirs behind.
  if (slot === undefined && PERSONAL.test(key) && !slots().includes(inUse)) return;
  if (value !== recall(key, slot)) listener(inFull(key, slot), value);
  rememberAs(inFull(key, slot), value);
}

/** @type {(name: string, value: string | null) => void} */
let listener = () => {};

/** @param {typeof listener} told of each change, by its name in full */
export function onRemember(told) {
  listener = told;
}

/** @type {typeof listener} */
export function rememberAs(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @param {string} prefix of names in full. What follows it in each is given. */
function namesAfter(prefix) {
  const names = [...unsaved.keys()];
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // Then nothing was stored there.
  }
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

/** @param {string} slot */
export function clearSlot(slot) {
  for (const key of namesAfter(prefixOf(slot))) if (PERSONAL.test(key)) remember(key, null, slot);
}

/** @param {string} start of some keys. Gives the rest of each, with its value. */
export const recallAll = (start) =>
  namesAfter(inFull(start)).map((rest) => [rest, recall(start + rest) ?? ""]);

/**
 * Random hex. A page on plain http has no `crypto.randomUUID`.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The secret kept under a key, made on first use.
 * @param {string} key
 * @param {string} [slot]
 */
export function secret(key, slot) {
  const token = recall(key, slot) ?? randomHex(16);
  remember(key, token, slot);
  return token;
}

/**
 * As `recall`, for any JSON value.
 * @param {string} key
 * @returns {unknown} null if nothing was kept
 */
export function kept(key) {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export const keep = (key, value) => remember(key, value === null ? null : JSON.stringify(value));
