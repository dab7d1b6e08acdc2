// What the learning screens share: their headings, and the way between them.

import { h } from "../lib/dom.js";
import { link, setTitle } from "../lib/navigation.js";
import { t } from "../lib/texts.js";

const SCREENS = ["course", "practice", "daily", "progress"];
// The kinds of hand that the course has no topic for.
const UNTAUGHT = ["none", "product"];

/**
 * A screen's heading, which also names the browser's tab.
 * @param {string} screen
 */
export function heading(screen, shown = t(`learn.${screen}`)) {
  setTitle(t(`learn.${screen}`));
  return h("h1", {}, shown);
}

/** @param {string} screen */
export function otherScreens(screen, screens = SCREENS) {
  const links = screens
    .filter((other) => other !== screen)
    .map((other) => link(t(`learn.${other}`), `/${other}`, { class: "button quiet learn-link" }));
  return h("nav", { class: "row learn-nav", "aria-label": t("learn.more") }, links);
}

/**
 * Where the course teaches a kind of hand, if it does.
 * @param {string} kind
 */
export const topicPlace = (kind) => (UNTAUGHT.includes(kind) ? null : `/course?kind=${kind}`);
