// Making a device a pupil's, and giving it back.

import { call } from "../lib/app.js";
import { adopt, current, fixPlayer, forget, onDevice, onLoan } from "../lib/player.js";
import { remember } from "../lib/storage.js";

/**
 * Throws an AppError.
 * @param {string} code
 * @param {boolean} stay
 */
export async function signIn(code, stay) {
  const held = onDevice().map(({ token }) => token);
  const { seconds, replaced, ...player } = await call("sign_in", { body: { code, stay, held } });
  replaced.forEach(forget);
  adopt(player);
  remember("own.pupil", "yes");
  remember("own.until", seconds ? String(Date.now() + seconds * 1000) : null);
}

/** For a new card, even one that will not work: whoever had a shared device may have forgotten to sign out. */
export function signOutLoans() {
  onLoan().forEach(leave);
  fixPlayer();
}

/** @param {string} token The device forgets it even if the server cannot be told. */
function leave(token) {
  forget(token);
  call("leave_profile", {}, token).catch(() => {});
}

/** The router clears each of their tabs. */
export const signOut = () => leave(current().token);
