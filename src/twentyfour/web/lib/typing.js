// A typed answer, with its value as it is typed and a mark under a character that cannot be read.

import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { number } from "./fraction.js";
import { icon, iconButton } from "./icons.js";
import { loadAndSay, t } from "./texts.js";

const PAUSE_MS = 150;

/**
 * @param {() => import("./cards.js").Face[]} faces
 * @param {(text: string) => unknown} onText
 * @param {() => void} onLeave back to tapping
 */
export function createTyping(faces, onText, onLeave) {
  const field = h("input", {
    "aria-label": t("page.answer"),
    placeholder: t("page.answer"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  const value = h("output", { class: "typed-value" });
  const give = h("button", { class: "icon-button primary", "aria-label": t("page.give") }, icon("check"));
  const leave = iconButton("cards", t("page.tap_instead"), onLeave);
  const el = h("form", { class: "typing", hidden: true }, field, give, leave, value);
  let timer = 0;

  async function showValue() {
    const answer = field.value;
    const cards = faces().map((face) => face.value);
    const courts_ten = faces().some((face) => Number.parseInt(face.card, 10) !== face.value);
    const verdict = await api("/api/check", { body: { cards, answer, courts_ten } }).catch(() => null);
    const why = verdict && !verdict.value ? await loadAndSay(verdict.why) : "";
    if (answer !== field.value) return;
    if (verdict?.value) fill(value, "= ", number(verdict.value));
    else
      fill(
        value,
        Number.isInteger(verdict?.position) && marked(answer, verdict.position),
        h("small", {}, why),
      );
  }

  field.addEventListener("input", () => {
    clearTimeout(timer);
    if (field.value.trim()) timer = setTimeout(showValue, PAUSE_MS);
    else fill(value);
  });
  field.addEventListener("keydown", (event) => event.key === "Escape" && onLeave());
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) onText(field.value);
  });

  return {
    el,
    focus: () => field.focus({ preventScroll: true }),
    /** @param {boolean} on */
    enable(on) {
      for (const control of [field, give, leave]) control.disabled = !on;
    },
    clear() {
      clearTimeout(timer);
      field.value = "";
      fill(value);
    },
  };
}

/**
 * The text around one character, with a mark under it.
 * @param {string} text
 * @param {number} position in code points, as Python counts
 */
export function marked(text, position) {
  const characters = [...text];
  /** @type {(from: number, to: number) => string} */
  const part = (from, to) => characters.slice(Math.max(0, position + from), position + to).join("");
  return h("code", { class: "marked" }, part(-14, 0), h("mark", {}, part(0, 1) || " "), part(1, 6));
}
