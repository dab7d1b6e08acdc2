// Coming to a table, and being turned away from one.

import { cardRow, facesFor } from "../lib/cards.js";
import { button, fill, h } from "../lib/dom.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {(name: string) => void} onName
 */
export function askName(root, code, onName) {
  const field = h("input", { maxlength: 24, autocomplete: "nickname", enterkeyhint: "go" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    remember("name", field.value.trim() || null);
    onName(field.value);
  };
  const form = h(
    "form",
    { class: "panel stack", onsubmit },
    h("h1", {}, t("table.table", { code })),
    h("label", { class: "field" }, t("table.your_name"), field),
    h("button", { class: "primary big" }, t("table.join")),
  );
  const cards = h("div", { "aria-hidden": true }, cardRow(facesFor([2, 3, 6, 9])));
  const aim = h("p", {}, t("table.aim", { answer: "(9+6-3)*2" }));
  fill(root, h("div", { class: "door felt" }, h("div", { class: "door-cards" }, cards, aim), form));
  field.focus();
}

/**
 * @param {HTMLElement} root
 * @param {string} why
 */
export function showEnd(root, why, mayRetry = false) {
  const heading = h("h1", { tabindex: -1 }, why);
  const home = h("a", { class: "button primary big", href: "/" }, t("table.go_home"));
  const again = mayRetry && button(t("page.try_again"), () => location.reload());
  fill(root, h("div", { class: "door felt" }, h("div", { class: "panel stack" }, heading, again, home)));
  heading.focus();
}
