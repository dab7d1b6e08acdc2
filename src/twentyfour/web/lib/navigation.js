// Places, and moving between them without loading the page again.
//
// Screens name a place as "/practice?hand=3,3,8,8". Only this module turns one into a URL and back: under
// the path in <html data-base>, or in the hash with <html data-routes="hash">, for a host that serves only files.

import { h } from "./dom.js";
import { slotInUse } from "./storage.js";
import { t } from "./texts.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @typedef {{code: string, query: URLSearchParams}} Context */

const { base = "", routes } = document.documentElement.dataset;
const IN_HASH = routes === "hash";

/** The path that everything is served under: "" or "/a/path". */
export const BASE = base.startsWith("/") ? base.replace(/\/$/, "") : "";

/** @param {string} place */
const urlOf = (place) => (IN_HASH ? `#${place}` : BASE + place);

/**
 * Null for a URL that is not this page's.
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

/** A secret in a link goes in its fragment, which is never sent. Where routes live there, it has none. */
export const fragment = () => (location.hash.startsWith("#/") ? "" : location.hash.slice(1));

/** The name and port by which this page was reached. */
export const reachedAt = () => ({ host: location.hostname, port: location.port || "80" });

/** @type {(label: Child, place: string, attributes?: Attributes) => import("./dom.js").Markup} */
export const link = (label, place, attributes = {}) => h("a", { href: urlOf(place), ...attributes }, label);

/** Whose screen this was: going on from it, coming back to it and reloading it all keep its player. */
export const slotOfPlace = () => /** @type {string | undefined} */ (history.state?.slot);

let screen = new AbortController();

/** It is aborted when the present screen goes. */
export const screenSignal = () => screen.signal;

/** For the router, between two screens. */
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
  document.title = [title, t("common.title")].filter(Boolean).join(" · ");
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
