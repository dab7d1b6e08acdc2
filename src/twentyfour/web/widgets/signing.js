// Making a device a pupil's, and giving it back.

import { call } from "../lib/app.js";
import { adopt, current, fixPlayer, forget, onDevice, onLoan } from "../lib/player.js";
import { remember } from "../lib/storage.js";

/**
 * Play as the pupil whose personal code this is. Throws an AppError.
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

/** Sign out whoever had a shared device and may have forgotten to. Any new card does it, even a bad one. */
export function signOutLoans() {
  onLoan().forEach(leave);
  fixPlayer();
}

/** @param {string} token The device forgets it even if the server cannot be told. */
function leave(token) {
  forget(token);
  call("leave_profile", {}, token).catch(() => {});
}

/** Sign the screen's player out. The router clears each of their tabs. */
export const signOut = () => leave(current().token);
