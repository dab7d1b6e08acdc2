// Making a device a pupil's, and giving it back.

import { call } from "../lib/app.js";
import { navigate } from "../lib/navigation.js";
import { adopt, current, forget, onDevice, onLoan } from "../lib/player.js";
import { remember } from "../lib/storage.js";

/**
 * Throws an AppError.
 * @param {string} code
 * @param {boolean} stay
 */
export async function signIn(code, stay) {
  const held = onDevice().map(({ token }) => token);
  const { seconds, replaced, ...player } = await call("sign_in", { body: { code, stay, held } });
  // Whoever had a shared device before may have forgotten to sign out.
  for (const token of new Set([...replaced, ...onLoan()])) leave(token);
  adopt(player);
  remember("own.pupil", "yes");
  remember("own.until", seconds ? String(Date.now() + seconds * 1000) : null);
}

/** @param {string} token The device forgets it even if the server cannot be told. */
function leave(token) {
  forget(token);
  call("leave_profile", {}, token).catch(() => {});
}

export function signOut() {
  leave(current().token);
  navigate("/pupil");
}
