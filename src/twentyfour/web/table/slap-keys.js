// Each seat's keys for a slap and for "no solution".

import { h } from "../lib/dom.js";
import { controlAt } from "../lib/guard.js";
import { t } from "../lib/texts.js";

/**
 * The keys, by how many share the screen. They are physical, so any keyboard layout works, and bear the same
 * letter on QWERTY, QWERTZ and AZERTY. None picks a card in lib/entry.js, so a key that comes late does nothing.
 */
const KEYS = [[["Space", "O"]], ["SE", "LO"], ["SE", "GT", "LO"], ["SE", "FT", "JU", "LO"]];

/** @type {(index: number, count: number) => {slap: string, call: string}} */
export function keysOf(index, count) {
  const [slap, call] = KEYS[count - 1][index];
  return { slap, call };
}

/** @param {string} key */
export const keyHint = (key) => h("kbd", { "aria-hidden": true }, key === "Space" ? t("table.space") : key);

/** @type {WeakSet<Element>} The controls that may have the focus only because they were clicked. */
let clicked = new WeakSet();
addEventListener("pointerdown", ({ target }) => clicked.add(controlAt(target) ?? document.body));
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = new WeakSet();
});

/**
 * Whether the space bar is meant for the control that has the focus.
 * @param {boolean} racing then a button that was only clicked earlier must not cost the race
 */
export function spaceIsTaken(racing) {
  const focused = controlAt(document.activeElement);
  if (!focused || focused.matches(".slap, [aria-disabled=true]")) return false;
  return !(racing && clicked.has(focused));
}
