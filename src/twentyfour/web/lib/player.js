// Who is playing in this browser. Each player has a slot in the storage, with the token of a profile in it.
// A guest is a player who has not picked a face: the app keeps a guest's records too, under no name.

import { clearSlot, randomHex, recall, remember, secret, slotInUse, useSlot } from "./storage.js";
import { t } from "./texts.js";

/** @typedef {{token: string, name: string, face: string}} Player */

// The stored keys of the list of slots, and of the one last chosen.
const [SLOTS, CHOSEN] = ["shelves", "shelf"];

// The first slot is "", where the first release kept its one learner.
const slots = () => (recall(SLOTS) ?? "").split(",");
/** @param {string} token */
const slotOf = (token) => slots().find((slot) => recall("learner", slot) === token);

/** @type {(slot?: string) => Player} */
const playerIn = (slot) => ({
  token: secret("learner", slot),
  name: recall("own.name", slot) ?? recall("name", slot) ?? "",
  face: recall("own.face", slot) ?? "",
});

/** The player whose screen this is. */
export function current() {
  // A shared device is a pupil's only for the lesson.
  const over = slots().find((slot) => Number(recall("own.until", slot) ?? Infinity) < Date.now());
  if (over !== undefined) {
    remember("own.until", null, over);
    forget(playerIn(over).token);
  }
  return playerIn();
}

/** Whether whoever is playing came in with a personal code. */
export const isPupil = () => Boolean(current() && recall("own.pupil"));

/** The tokens of the pupils who have this device for a lesson. */
export const onLoan = () =>
  slots().flatMap((slot) => (recall("own.until", slot) ? playerIn(slot).token : []));

export const onDevice = () => slots().map(playerIn);

/**
 * Note what a player of this browser is called, or add one.
 * @param {Player} player
 */
export function keepPlayer({ token, name, face }) {
  const slot = slotOf(token) ?? randomHex(4);
  remember(SLOTS, [...new Set([...slots(), slot])].join());
  // "name" is the one used at tables, where it can be changed.
  if (recall("own.name", slot) !== (name || null)) remember("name", name || null, slot);
  remember("learner", token, slot);
  remember("own.name", name || null, slot);
  remember("own.face", face || null, slot);
  return slot;
}

/**
 * Play as this player from now on.
 * @param {Player} player
 */
export function adopt(player) {
  const slot = slotOf(player.token) ?? keepPlayer(player);
  remember(CHOSEN, slot);
  useSlot(slot);
}

/**
 * Give the screen that is about to open to a player: to the one in this slot if they are still here, or else to
 * whoever was last chosen in any tab.
 * @param {string} [slot]
 */
export function fixPlayer(slot) {
  useSlot(slots().find((one) => one === slot) ?? recall(CHOSEN) ?? "");
}

export const newGuest = () => ({ token: randomHex(16), name: "", face: "" });

/**
 * Take a player off this browser, with all that it remembered for them. Nobody else is put in their place:
 * whoever comes next is a guest.
 * @param {string} token
 */
export function forget(token) {
  const slot = slotOf(token);
  if (slot === undefined) return;
  if ((recall(CHOSEN) ?? "") === slot) {
    const guest = onDevice().find((other) => other.token !== token && isGuest(other)) ?? newGuest();
    remember(CHOSEN, slotOf(guest.token) ?? keepPlayer(guest));
  }
  clearSlot(slot);
  const left = slots().filter((other) => other !== slot);
  remember(SLOTS, left.join());
  fixPlayer(slotInUse());
}

/** @param {Player} player */
export const isGuest = ({ face }) => !face;

/** @param {Player} player */
export const nameOf = ({ name }) => name || t("common.guest");

/** The player's own date, as in 2026-09-01. */
export const dayOf = (date = new Date()) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join("-");
