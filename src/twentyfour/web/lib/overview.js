import { call, HAS_SERVER } from "./app.js";
import { current, dayOf, forget, isKnown, keepPlayer, makeGuest, onDevice } from "./player.js";
import { recall, remember } from "./storage.js";

/** Ask the app about a player. Another browser may have changed their name or face, or erased them. */
export async function overview({ token, name, face } = current()) {
  const wasKnown = isKnown({ token, name, face });
  const known = await call("show_profile", { today: dayOf(), days: "recent" }, token);
  // What was changed here in the meantime is newer.
  const unchanged = onDevice().some((now) => now.token === token && now.name === name && now.face === face);
  if (known.signed_out) forget(token);
  else if (wasKnown && !known.face && !known.has_code && !known.has_records) makeGuest(token);
  else if (unchanged) keepPlayer({ token, name: known.name, face: known.face });
  if (known.has_records && token === current().token) endNewness();
  return known;
}

export const endNewness = () => remember("own.begun", "yes");

/** Whether the screen's player has no records, and has not been offered the warm-up. */
export async function isNewcomer() {
  // On a first visit to the site there are no records to wait for Python to read.
  if (!recall("own.begun") && (HAS_SERVER || recall("site.kept"))) await overview().catch(() => {});
  return !recall("own.begun");
}
