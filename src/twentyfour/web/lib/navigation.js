// Places, and moving between them without loading the page again.
//
// Screens name a place as "/practice?hand=3,3,8,8". Only this module turns one into a URL and back: under
// the path in <html data-base>, or in the hash with <html data-routes="hash">, for a host that serves only files.

import { h } from "./dom.js";
import { slotInUse } from "./storage.js";
import { dotted, t } from "./texts.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @typedef {{code: string, query: URLSearchParams}} Context */

const { base = "", routes } = document.documentElement.dataset;
const IN_HASH = routes === "hash";

/** The path that everything is served under: "" or "/a/path". */
export const BASE = base.startsWith("/") ? base.replace(/\/$/, "") : "";

/** @param {string} place */
const urlOf = (place) => (IN_HASH ? `#${place}` : BASE + place);

/**
 * The place that a URL names. Null for one that is not this page's.
 * @param {Location | HTMLAnchorElement} url
 */
function placeOf({ origin, pathname, search, hash }) {
  if (origin !== location.origin) return null;
  if (IN_HASH) return pathname === location.pathname ? hash.slice(1) || "/" : null;
  return `${pathname}/`.startsWith(`${BASE}/`) ? (pathname.slice(BASE.length) || "/") + search : null;
}

/**
 * A place as a whole address, to send to someone.
 * @param {string} place
 * @param {string | null} [origin] where other devices find the server, with its path
 */
export const linkTo = (place, origin) =>
  origin && !IN_HASH ? origin + place : new URL(urlOf(place), location.href).href;

export const here = () => placeOf(location) ?? "/";

/** The link's fragment, which is never sent and so can hold a secret. Empty where routes live there. */
export const fragment = () => (location.hash.startsWith("#/") ? "" : location.hash.slice(1));

/** The name and port by which this page was reached. */
export const reachedAt = () => ({ host: location.hostname, port: location.port || "80" });

/** @type {(label: Child, place: string, attributes?: Attributes) => import("./dom.js").Markup} */
export const link = (label, place, attributes = {}) => h("a", { href: urlOf(place), ...attributes }, label);

/** Whose screen this was: going on from it, coming back to it and reloading it all keep its player. */
export const slotOfPlace = () => /** @type {string | undefined} */ (history.state?.slot);

let screen = new AbortController();

/** A signal that is aborted when the present screen goes. */
export const screenSignal = () => screen.signal;

/** Abort the screen's signal. The router does so between two screens. */
export function endScreen() {
  screen.abort();
  screen = new AbortController();
}

/** @param {string} place */
export function navigate(place) {
  history.pushState({ slot: slotInUse() }, "", urlOf(place));
  dispatchEvent(new Event("navigation"));
}

/**
 * Change where a reload leads, and stay on the screen.
 * @param {string} place
 */
export const replacePlace = (place) => history.replaceState({ slot: slotInUse() }, "", urlOf(place));

export const keepSlotOfPlace = () => history.replaceState({ slot: slotInUse() }, "");

/** @param {string} [title] */
export function setTitle(title) {
  document.title = dotted([title, t("common.title")]);
}

export function interceptLinks() {
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a");
    if (!anchor || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const place = !anchor.target && !anchor.hasAttribute("download") && placeOf(anchor);
    if (!place) return;
    event.preventDefault();
    navigate(place);
  });
}
