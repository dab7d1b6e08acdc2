// Modal dialogs. The browser keeps the focus inside, closes on Escape and hands the focus back.

import { liveRegion } from "./announce.js";
import { button, element, h, render } from "./dom.js";
import { DOUBLE_MS } from "./guard.js";
import { iconButton } from "./icons.js";
import { t } from "./texts.js";

/** @type {Set<() => void>} */
const drawers = new Set();

export function redrawDialogs() {
  for (const draw of drawers) draw();
}

/**
 * @param {string} title
 * @param {() => import("./dom.js").Child} content asked for again at each `redrawDialogs`
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, content) {
  const dialog = element(h("dialog", { "aria-label": title }));
  const close = iconButton("close", t("page.close"), () => dialog.close());
  const head = h("div", { class: "dialog-head" }, h("h2", {}, title), close);
  const region = liveRegion();
  const draw = () => render(dialog, h("div", { class: "stack" }, head, content()), region);
  drawers.add(draw);
  draw();
  dialog.addEventListener("close", () => {
    drawers.delete(draw);
    dialog.remove();
  });
  // The second half of a double click on what opened it lands on the backdrop.
  const settled = performance.now() + DOUBLE_MS;
  dialog.addEventListener(
    "click",
    ({ target }) => target === dialog && performance.now() > settled && dialog.close(),
  );
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(dialog: HTMLDialogElement) => Promise<string>} Waits for the value that it closes with. */
export const whenClosed = (dialog) =>
  new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Ask which of some things to do. Resolves to its position, or to null if the reader backs out.
 * @param {string} question
 * @param {string[]} labels
 * @param {{note?: string, style?: string}} [look]
 * @returns {Promise<number | null>}
 */
export function chosen(question, labels, { note, style } = {}) {
  const dialog = openDialog(question, () => [
    note && h("p", {}, note),
    h(
      "div",
      { class: "row" },
      labels.map((label, at) => button(label, () => dialog.close(String(at)), { class: style })),
      button(t("page.cancel"), () => dialog.close()),
    ),
  ]);
  return whenClosed(dialog).then((at) => (at ? Number(at) : null));
}

/**
 * Ask before something that cannot be taken back.
 * @param {string} question
 * @param {string} yes the label of the button that does it
 * @param {string} [note]
 */
export const confirmed = async (question, yes, note) =>
  (await chosen(question, [yes], { note, style: "danger" })) === 0;
