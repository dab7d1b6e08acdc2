// Who is playing in this browser. Each player has a slot in the storage, with the token of a profile in it.
// A guest is a player who has not picked a face: the app keeps a guest's records too, under no name.

import {
  clearSlot,
  randomHex,
  recall,
  remember,
  SLOTS,
  secret,
  slotInUse,
  slots,
  useSlot,
} from "./storage.js";
import { t } from "./texts.js";

/** @typedef {{token: string, name: string, face: string}} Player */

// The stored key of the slot that was last chosen, in any tab.
const CHOSEN = "shelf";

/** @param {string} token */
const slotOf = (token) => slots().find((slot) => recall("learner", slot) === token);

/** @type {(slot?: string) => Player} */
const playerIn = (slot) => ({
  token: secret("learner", slot),
  name: recall("own.name", slot) ?? recall("name", slot) ?? "",
  face: recall("own.face", slot) ?? "",
});

/** Whether the screen's player is still on this device. */
export const isHere = () => slots().includes(slotInUse());

let playing = { token: "", name: "", face: "" };

/** The player whose screen this is, even if they have just left. */
export function current() {
  if (isHere()) playing = playerIn(slotInUse());
  return playing;
}

/** Whether a player came in with a personal code. */
export function isPupil(token = current().token) {
  const slot = slotOf(token);
  return slot !== undefined && recall("own.pupil", slot) !== null;
}

/** Forget the pupils whose time is up: a shared device is theirs only for the lesson. */
export function endLoans() {
  for (const slot of slots())
    if (Number(recall("own.until", slot) ?? Infinity) < Date.now()) forget(playerIn(slot).token);
}

// The router listens, once the change is whole.
const changed = () => queueMicrotask(() => dispatchEvent(new Event("players")));

/** @param {string} name what the screen's player has typed as their name at tables */
export function keepName(name) {
  remember("name", name.trim() || null);
  changed();
}

/** The tokens of the pupils who have this device for a lesson. */
export const onLoan = () =>
  slots().flatMap((slot) => (recall("own.until", slot) ? playerIn(slot).token : []));

export const onDevice = () => slots().map(playerIn);

export const otherPlayers = () => onDevice().filter(({ token }) => token !== current().token);

/**
 * Note what a player of this browser is called, or add one.
 * @param {Player} player
 */
export function keepPlayer({ token, name, face }, slot = slotOf(token) ?? randomHex(4)) {
  // "name" is the one used at tables, where it can be changed.
  if (recall("own.name", slot) !== (name || null)) remember("name", name || null, slot);
  remember("learner", token, slot);
  remember("own.name", name || null, slot);
  remember("own.face", face || null, slot);
  // Last, so that no other tab finds it half filled.
  remember(SLOTS, [...new Set([...slots(), slot])].join());
  changed();
  return slot;
}

/**
 * Play as this player from now on.
 * @param {Player} player
 */
export function adopt(player) {
  const slot = slotOf(player.token) ?? keepPlayer(player);
  remember(CHOSEN, slot);
  fixPlayer();
}

/**
 * Give the screen that is about to open to a player: to the one in this slot if they are still here, or else to
 * whoever was last chosen in any tab.
 * @param {string} [slot]
 */
export function fixPlayer(slot) {
  useSlot([slot, recall(CHOSEN)].find((one) => slots().some((there) => there === one)) ?? slots()[0]);
  current();
  changed();
}

export const newGuest = () => ({ token: randomHex(16), name: "", face: "" });

/**
 * Take a player off this browser, with all that it remembered for them. Nobody else is put in their place:
 * whoever comes next is a guest.
 * @param {string} token
 */
export function forget(token) {
  const slot = slotOf(token);
  if (slot !== undefined) removeSlot(slot);
}

/** Whether the app must know of a player, since they have picked a face or seen their recovery code. */
export const isKnown = (player = current()) =>
  !isGuest(player) || recall("own.code", slotOf(player.token)) !== null;

/**
 * As `forget`, for a player whom the app no longer knows. Their token stays, as a guest's: the server may only
 * have been started on the wrong data.
 * @param {string} token
 */
export function makeGuest(token) {
  const slot = slotOf(token);
  if (slot === undefined) return;
  keepPlayer({ token, name: "", face: "" }, `after-${slot}`);
  removeSlot(slot);
}

/** @param {string} slot */
function removeSlot(slot) {
  const others = () => slots().filter((other) => other !== slot);
  if ((recall(CHOSEN) ?? "") === slot) {
    const guest = others().find((other) => isGuest(playerIn(other)));
    // Tabs that all see a loan end make the same slot.
    remember(CHOSEN, guest ?? keepPlayer(newGuest(), `after-${slot}`));
  }
  remember(SLOTS, others().join());
  clearSlot(slot);
  changed();
}

/** @param {Player} player */
export const isGuest = ({ face }) => !face;

/**
 * Players of this browser who have one name are numbered.
 * @param {Player} player
 */
export function nameOf({ token, name }) {
  const number =
    onDevice()
      .filter((other) => other.name === name)
      .findIndex((other) => other.token === token) + 1;
  const shown = name || t("common.guest");
  return number > 1 ? t("common.twin", { name: shown, number }) : shown;
}

/** The player's own date, as in 2026-09-01. */
export const dayOf = (date = new Date()) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join("-");

export function yesterday() {
  const date = new Date();
  date.setDate(date.getDate() - 1);
  return dayOf(date);
}
