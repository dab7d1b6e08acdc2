// A worksheet to print. The server draws it, as it does for the command line.

import { call } from "../lib/app.js";
import { button, element, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { createLoader } from "../lib/loader.js";
import { keep, kept } from "../lib/storage.js";
import { language, t } from "../lib/texts.js";
import { choiceForm } from "../widgets/choice.js";
import { heading } from "./frame.js";

export const needs = {
  styles: ["learn/learn", "widgets/choice", "learn/sheet", "learn/worksheet"],
  texts: ["learn", "solver", "worksheet"],
};

/** @typedef {{choice?: Partial<import("../widgets/choice.js").HandChoice>, drawnSeed?: number | null}} Kept */

/** @param {HTMLElement} root */
export async function mount(root) {
  let { choice = {}, drawnSeed = null } = /** @type {Kept} */ (Object(kept("worksheet")));
  choice = { whole_numbers: true, ...choice };
  const sheet = element(h("div", { class: "worksheet-preview" }));
  /** @type {import("../lib/dom.js").Child} What stands in the sheet's place when there is none. */
  let instead;
  // Whether the sheet on show is the one that the form describes.
  let current = false;
  // Print was pressed before it was.
  let printing = false;

  // Without a seed of the teacher's, the drawn one is kept, so that a reload shows the same sheet.
  const sheets = createLoader(
    () => call("worksheet", { lang: language(), body: { ...choice, seed: choice.seed ?? drawnSeed } }),
    {
      onReply({ seed, html }) {
        if (typeof choice.seed !== "number" && !choice.own?.length) drawnSeed = seed;
        keep("worksheet", { choice, drawnSeed });
        // The server's own markup: of what the teacher gave, it holds only numbers.
        sheet.innerHTML = html;
        [instead, current] = [null, true];
        draw();
        if (printing) print();
        printing = false;
      },
      onError(error) {
        [instead, printing] = [failure(error, fetchSheet), false];
        draw();
      },
    },
  );

  function fetchSheet() {
    outdate();
    return sheets.load();
  }

  function onPrint() {
    if (current) print();
    else printing = true;
  }

  function outdate() {
    current = false;
    draw();
    sheets.cancel();
  }

  function drawAnother() {
    drawnSeed = null;
    fetchSheet();
  }

  const form = choiceForm(
    choice,
    (next) => {
      choice = next;
      fetchSheet();
    },
    () => {
      instead = h("p", { class: "panel muted" }, t("worksheet.no_sheet"));
      printing = false;
      outdate();
    },
  );

  function draw() {
    sheet.setAttribute("aria-busy", String(!current));
    const fixed = Boolean(instead || choice.own?.length) || typeof choice.seed === "number";
    const actions = h(
      "div",
      { class: "row" },
      button(t("worksheet.print"), onPrint, { class: "primary", disabled: Boolean(instead) }),
      button(t("worksheet.redraw"), drawAnother, { disabled: fixed }),
    );
    const columns = h(
      "div",
      { class: "worksheet-columns" },
      h("div", { class: "panel", oninput: outdate }, form),
      instead ? h("div", { class: "worksheet-preview" }, instead) : sheet,
    );
    const head = h("header", { class: "row" }, heading("worksheet"), actions);
    render(root, h("div", { class: "page stack worksheet" }, head, columns));
  }

  await fetchSheet();
}
