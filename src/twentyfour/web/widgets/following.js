// Taking a pupil to the lesson or the championship that awaits them.

import { call } from "../lib/app.js";
import { createLoader } from "../lib/loader.js";
import { here, navigate } from "../lib/navigation.js";
import { isPupil } from "../lib/player.js";
import { recall, remember } from "../lib/storage.js";

/** @import {PupilPage} from "../lib/wire.js" */

export const PUPIL_ASKS_MS = 3000;

/** @param {PupilPage | null} page */
const placesOf = (page) => [
  page?.lesson && `/t/${page.lesson}`,
  page?.championship && `/c/${page.championship}`,
];

/** @param {PupilPage | null} page */
function unfollowed(page) {
  const followed = (recall("own.followed") ?? "").split(" ");
  return placesOf(page).find((one) => one && !followed.includes(one));
}

/**
 * The parameter that has the app answer only when it has news. A page that is yet to be followed is news.
 * @param {PupilPage | null} page
 */
export const newerThan = (page) => (page && !unfollowed(page) ? { unlike: page.tag } : {});

/**
 * Go to a pupil's lesson or championship, from a tab that is in sight: once, so that they can come back.
 * @param {PupilPage | null} page
 */
export function follow(page) {
  const place = unfollowed(page);
  if (!place || document.hidden) return;
  remember("own.followed", placesOf(page).filter(Boolean).join(" "));
  if (place !== here()) navigate(place);
}

/**
 * Take a pupil to the next lesson when it opens, for as long as they are waiting on this screen.
 * @param {() => unknown} isWaiting
 */
export function followWhile(isWaiting) {
  if (!isPupil()) return;
  /** @type {PupilPage | null} */
  let last = null;
  const ask = async () => (isWaiting() ? call("show_pupil_page", { latest: "0", ...newerThan(last) }) : null);
  createLoader(ask, {
    onReply(page) {
      last = page;
      if (isWaiting()) follow(page);
    },
    onError() {},
    repeatMs: () => PUPIL_ASKS_MS,
  }).load();
}
