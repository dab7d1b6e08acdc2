// A worksheet to print. The server draws it, as it does for the command line.

import { api } from "../lib/api.js";
import { button, fill, h, loadStyle } from "../lib/dom.js";
import { language, t } from "../lib/texts.js";
import { choiceForm } from "./choice.js";
import { failure, heading, keep, kept, otherScreens } from "./frame.js";

await Promise.all(["./sheet.css", "./worksheet.css"].map((path) => loadStyle(path, import.meta.url)));

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {{choice: Partial<import("./choice.js").HandChoice>, drawnSeed: number | null}} */
  let { choice, drawnSeed } = kept("worksheet") ?? { choice: {}, drawnSeed: null };
  let turn = 0;
  const preview = h("div", { class: "worksheet-preview" });
  const printButton = button(t("worksheet.print"), () => print(), { class: "primary" });
  const redraw = button(t("worksheet.redraw"), () => {
    drawnSeed = null;
    draw();
  });

  /** Without a seed of the teacher's, the drawn one is kept, so that a reload shows the same sheet. */
  async function draw() {
    const asked = ++turn;
    try {
      const body = { ...choice, seed: choice.seed ?? drawnSeed };
      const sheet = await api(`/api/worksheet?lang=${language()}`, { body });
      if (asked !== turn) return;
      const own = Boolean(choice.own?.length);
      const seeded = typeof choice.seed === "number";
      if (!seeded) drawnSeed = sheet.seed;
      keep("worksheet", { choice, drawnSeed });
      // The server's own markup: of what the teacher gave, it holds only numbers.
      preview.innerHTML = sheet.html;
      printButton.disabled = false;
      redraw.disabled = own || seeded;
    } catch (error) {
      if (asked === turn) clear(failure(error, draw));
    }
  }

  /** @param {HTMLElement} instead */
  function clear(instead) {
    turn += 1;
    fill(preview, instead);
    printButton.disabled = true;
    redraw.disabled = true;
  }

  const form = choiceForm(
    choice,
    (next) => {
      choice = next;
      draw();
    },
    () => clear(h("p", { class: "panel muted" }, t("worksheet.no_sheet"))),
  );
  const head = h(
    "header",
    { class: "row" },
    heading("worksheet"),
    h("div", { class: "row" }, printButton, redraw),
  );
  const columns = h("div", { class: "worksheet-columns" }, h("div", { class: "panel" }, form), preview);
  fill(root, h("div", { class: "page stack worksheet" }, head, columns, otherScreens("worksheet")));
  await draw();
}
