// What the desk's screens share: one change at a time.

import { toast } from "../lib/announce.js";
import { explain } from "../lib/app.js";
import { openDialog } from "../lib/dialog.js";
import { element, h, render } from "../lib/dom.js";
import { here, link } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { LATEST } from "../widgets/listing.js";

/** @import {Child} from "../lib/dom.js" */

let busy = false;

/**
 * Do a button's work, and tell of a failure. A second press meanwhile does nothing.
 * @param {() => Promise<unknown>} work
 * @param {(why: string) => unknown} [tell]
 */
export async function attempt(work, tell = toast) {
  if (busy) return;
  busy = true;
  try {
    await work();
  } catch (error) {
    tell(explain(error));
  } finally {
    busy = false;
  }
}

/**
 * A form in a dialog, which closes once it has been saved, and otherwise says why not.
 * @param {string} title
 * @param {() => Child} fields
 * @param {() => Child} submit the button, and what follows it
 * @param {() => Promise<unknown>} saving
 */
export function openForm(title, fields, submit, saving) {
  const problem = element(h("p", { class: "bad", role: "alert" }));
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(
      () => saving().then(() => dialog.close()),
      (why) => render(problem, why),
    );
  }
  const dialog = openDialog(title, () =>
    h("form", { class: "stack", onsubmit }, fields(), problem, submit()),
  );
  return dialog;
}

export const saveButton = () => h("button", { class: "primary" }, t("classes.save"));

/** @type {(label: string, control: Child) => Child} */
export const field = (label, control) => h("label", { class: "field" }, label, control);

/** @type {(class_key: string, part?: string) => string} */
export const classPlace = (class_key, part = "lessons") => `/desk/class?key=${class_key}&part=${part}`;

/** @type {(query: URLSearchParams) => {latest?: string}} */
export const howMany = (query) => (query.has("all") ? {} : { latest: String(LATEST + 1) });

/** @type {(query: URLSearchParams, listed: unknown[]) => import("../lib/dom.js").Child} */
export const earlierLink = (query, listed) =>
  !query.has("all") &&
  listed.length > LATEST &&
  link(t("classes.earlier"), `${here()}${here().includes("?") ? "&" : "?"}all`, { class: "button quiet" });

/** @typedef {{class_key: string, assignment: string}} Which */

/** @type {(which: Which, screen?: "class" | "sheets" | "marks") => string} */
export const assignmentPlace = ({ class_key, assignment }, screen = "class") =>
  `/desk/${screen}?key=${class_key}&part=assignments&assignment=${assignment}`;

/** @type {(query: URLSearchParams) => Which} */
export const assignmentAt = (query) => ({
  class_key: query.get("key") ?? "",
  assignment: query.get("assignment") ?? "",
});
