// Taking a pupil to the lesson or the championship that awaits them.

import { call } from "../lib/app.js";
import { createLoader } from "../lib/loader.js";
import { here, navigate } from "../lib/navigation.js";
import { isPupil } from "../lib/player.js";
import { recall, remember } from "../lib/storage.js";

export const PUPIL_ASKS_MS = 3000;

/**
 * Go to a pupil's lesson or championship, from a tab that is in sight: once, so that they can come back.
 * @param {import("../lib/wire.js").PupilPage | null} page
 */
export function follow(page) {
  const places = [page?.lesson && `/t/${page.lesson}`, page?.championship && `/c/${page.championship}`];
  const followed = (recall("own.followed") ?? "").split(" ");
  const place = places.find((one) => one && !followed.includes(one));
  if (!place || document.hidden) return;
  remember("own.followed", places.filter(Boolean).join(" "));
  if (place !== here()) navigate(place);
}

/**
 * Take a pupil to the next lesson when it opens, for as long as they are waiting on this screen.
 * @param {() => unknown} isWaiting
 */
export function followWhile(isWaiting) {
  if (!isPupil()) return;
  createLoader(async () => (isWaiting() ? call("show_pupil_page", { latest: "0" }) : null), {
    onReply: (page) => isWaiting() && follow(page),
    onError() {},
    repeatMs: () => PUPIL_ASKS_MS,
  }).load();
}
