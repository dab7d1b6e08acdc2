// A typed answer, with its value as it is typed and a mark under a character that cannot be read.

import { call } from "./app.js";
import { element, h, patch, render } from "./dom.js";
import { VERBATIM } from "./form.js";
import { number } from "./fraction.js";
import { icon, iconButton } from "./icons.js";
import { createLoader } from "./loader.js";
import { loadAndSay, t } from "./texts.js";

const PAUSE_MS = 150;

/**
 * @param {() => {faces: import("./cards.js").Face[], puzzle: import("./wire.js").Puzzle}} task
 * @param {object} handlers
 * @param {(text: string) => unknown} handlers.onText
 * @param {() => unknown} handlers.onEdit
 * @param {() => void} handlers.onLeave back to tapping
 */
export function createTyping(task, { onText, onEdit, onLeave }) {
  const label = t("page.answer");
  const field = element(
    h("input", { ...VERBATIM, "aria-label": label, placeholder: label, enterkeyhint: "done" }),
  );
  const value = element(h("output", { class: "typed-value" }));
  const el = element(h("form"));
  const preview = createLoader(evaluate, {
    onReply: (shown) => render(value, shown),
    onError: () => render(value),
  });

  /** @param {string} answer */
  async function evaluate(answer) {
    const { faces, puzzle } = task();
    const cards = faces.map((face) => face.value);
    const courts_ten = faces.some((face) => Number.parseInt(face.card, 10) !== face.value);
    const verdict = await call("check_answer", { body: { cards, answer, courts_ten, puzzle } });
    if (verdict.value) return ["= ", number(verdict.value)];
    // The verdict on "no solution" would tell a player whether the hand has one.
    const why = verdict.why[0].endsWith("_exists") ? "" : await loadAndSay(verdict.why);
    return [verdict.position !== null && marked(answer, verdict.position), h("small", {}, why)];
  }

  field.addEventListener("input", () => {
    preview.cancel();
    if (field.value.trim()) preview.loadAfter(PAUSE_MS, field.value);
    else render(value);
    onEdit();
  });
  field.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && onLeave());
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) onText(field.value);
  });

  return {
    el,
    text: () => field.value,
    /** @param {string} start typed before the field was open */
    begin(start) {
      field.value ||= start;
    },
    focus: () => field.focus({ preventScroll: true }),
    /** @param {{hidden: boolean, disabled: boolean}} state */
    draw({ hidden, disabled }) {
      field.disabled = disabled;
      const give = h(
        "button",
        { class: "icon-button primary", "aria-label": t("page.give"), disabled },
        icon("check"),
      );
      const leave = iconButton("cards", t("page.tap_instead"), onLeave, { disabled });
      patch(el, h("form", { class: "typing", hidden }, field, give, leave, value));
    },
    clear() {
      preview.cancel();
      field.value = "";
      render(value);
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
