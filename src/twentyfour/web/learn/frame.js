// What the learning screens share: their texts and style, the way between them, and what is remembered.

import { explain } from "../lib/api.js";
import { button, h, loadStyle } from "../lib/dom.js";
import { setTitle } from "../lib/navigation.js";
import { recall, remember, secret } from "../lib/storage.js";
import { loadTexts, t } from "../lib/texts.js";

await Promise.all([loadStyle("./learn.css", import.meta.url), loadTexts("learn", "solver")]);

const SCREENS = ["practice", "daily", "solver", "progress", "worksheet"];

export const learnerToken = () => secret("learner");

/**
 * A screen's heading, which also names the browser's tab.
 * @param {string} screen
 */
export function heading(screen) {
  setTitle(t(`learn.${screen}`));
  return h("h1", {}, t(`learn.${screen}`));
}

/** @param {string} screen */
export function otherScreens(screen) {
  const links = SCREENS.filter((other) => other !== screen).map((other) =>
    h("a", { class: "button quiet learn-link", href: `/${other}` }, t(`learn.${other}`)),
  );
  return h("nav", { class: "row learn-nav", "aria-label": t("learn.more") }, links);
}

/**
 * Why a request failed, and a way on.
 * @param {unknown} error
 * @param {() => unknown} onward
 */
export function failure(error, onward, label = t("page.try_again")) {
  const why = h("p", { role: "alert" }, explain(error));
  return h("div", { class: "panel stack" }, why, button(label, onward, { class: "primary" }));
}

/**
 * @param {string} key
 * @returns {any} null if nothing was kept
 */
export function kept(key) {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export const keep = (key, value) => remember(key, value === null ? null : JSON.stringify(value));
