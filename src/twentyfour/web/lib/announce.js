// Telling the reader something, by ear or by eye and ear.

import { h } from "./dom.js";

const KEPT = 6;

/**
 * Have a screen reader say this once. Each is a new node, so the same words can be said twice running.
 * @param {string} text
 */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  region.append(h("p", {}, text));
  if (region.children.length > KEPT) region.firstChild?.remove();
}

/**
 * Show a short message for a few seconds, and announce it.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const dialog = document.querySelector("dialog[open]");
  // An open dialog covers the page and silences its live region.
  const note = h(
    "p",
    dialog ? { class: "toast", role: "alert" } : { class: "toast", "aria-hidden": true },
    text,
  );
  (dialog ?? document.body).append(note);
  if (!dialog) announce(text);
  setTimeout(() => note.remove(), 4000);
}
