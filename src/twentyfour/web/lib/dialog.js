// Modal dialogs. The browser keeps the focus inside, closes on Escape and hands the focus back.

import { button, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./texts.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} title
 * @param {(Child | Child[])[]} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", t("page.close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "stack" }, h("div", { class: "dialog-head" }, h("h2", {}, title), close), ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before something that cannot be taken back.
 * @param {string} question
 * @param {string} yes the label of the button that does it
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes) {
  const dialog = openDialog(
    question,
    h(
      "div",
      { class: "row" },
      button(yes, () => dialog.close("yes"), { class: "danger" }),
      button(t("page.cancel"), () => dialog.close()),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
