// Telling the reader something, by ear or by eye and ear.

import { element, h } from "./dom.js";
import { t } from "./texts.js";

const KEPT = 6;
const TOAST_MS = 4000;
const PROGRESS_AFTER_MS = 400;

const ARITHMETIC = /[\d(−][\d()+−×·÷:=/\s]*[\d)]/g;
// A colon divides only if it is spaced alike on both sides.
const SIGN = /[+−×·÷=]| : |:(?!\s)/;
/** @type {Record<string, string>} */
// biome-ignore format: a table of signs
const WORDS = {
  "+": "plus", "−": "minus", "×": "times", "·": "times", "÷": "divide", ":": "divide", "=": "equals",
  "(": "open", ")": "close",
};

/**
 * A text with its arithmetic in words. Screen readers pass over brackets, and take some signs for punctuation.
 * @param {string} text
 */
function spoken(text) {
  /** @param {string} sign */
  const word = (sign) => ` ${t(`page.sign_${WORDS[sign.trim()]}`)} `;
  /** @param {string} sum */
  const inWords = (sum) =>
    sum
      .replace(new RegExp(`${SIGN.source}|[()]`, "g"), word)
      .replace(/\s+/g, " ")
      .trim();
  return text.replace(ARITHMETIC, (sum) => (SIGN.test(sum) ? inWords(sum) : sum));
}

/** A region for announcements. An open dialog silences the page's own, so each dialog has one. */
export const liveRegion = () =>
  element(h("div", { class: "visually-hidden", "aria-live": "polite", "aria-relevant": "additions" }));

const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/**
 * Have a screen reader say this once. Each is a new node, so the same words can be said twice running.
 * @param {string} text
 */
export function announce(text) {
  const region = topDialog()?.querySelector(":scope > [aria-live]") ?? document.getElementById("announcer");
  region?.append(element(h("p", {}, spoken(text))));
  if (region && region.children.length > KEPT) region.firstChild?.remove();
}

/**
 * Show a short message for a few seconds, and announce it.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = element(h("p", { class: "toast", "aria-hidden": true }, text));
  (topDialog() ?? document.body).append(note);
  announce(text);
  setTimeout(() => note.remove(), TOAST_MS);
  return note;
}

/** @type {{bar: HTMLProgressElement, note: HTMLElement, timer: number, users: number} | undefined} */
let working;

/**
 * Show a progress bar, unless the work is soon done. Work that overlaps shares one.
 * @template T
 * @param {(bar: HTMLProgressElement) => Promise<T>} work may set the bar's value, if it knows its share
 */
export async function withProgress(work) {
  if (!working) {
    const bar = element(h("progress"));
    const note = element(h("label", { class: "working" }, t("page.working"), bar));
    const show = () => {
      (topDialog() ?? document.body).append(note);
      announce(t("page.working"));
    };
    working = { bar, note, timer: setTimeout(show, PROGRESS_AFTER_MS), users: 0 };
  }
  const shown = working;
  shown.users++;
  try {
    return await work(shown.bar);
  } finally {
    if (!--shown.users) {
      clearTimeout(shown.timer);
      shown.note.remove();
      working = undefined;
    }
  }
}
