// Taking in a list of names. What was read and what was skipped is shown before anything is kept.

import { call, explain } from "../lib/app.js";
import { redrawDialogs } from "../lib/dialog.js";
import { button, element, fieldOf, h } from "../lib/dom.js";
import { VERBATIM } from "../lib/form.js";
import { displayName, t } from "../lib/texts.js";
import { base64 } from "../widgets/own-list.js";
import { field, openForm } from "./asking.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {NameList} from "../lib/wire.js" */

const PAUSE_MS = 250;

/**
 * @param {string} title
 * @param {Child} above other fields of the form
 * @param {(names: string[]) => Promise<unknown>} keep
 */
export function askForNames(title, above, keep) {
  /** @type {NameList} */
  let list = { names: [], skipped: [] };
  let [turn, timer, problem, source, waiting] = [0, 0, "", "", false];
  const typed = element(h("textarea", { ...VERBATIM, rows: 5, oninput }));

  function oninput() {
    [turn, source, waiting] = [turn + 1, "", true];
    redrawDialogs();
    clearTimeout(timer);
    timer = setTimeout(() => read(new Blob([typed.value])), PAUSE_MS);
  }

  /** @param {Event} event */
  async function onFile(event) {
    const input = fieldOf(event);
    const file = input.files?.[0];
    if (!file) return;
    clearTimeout(timer);
    [source, typed.value] = [file.name, ""];
    await read(file);
    input.value = "";
  }

  /** @param {Blob} file */
  async function read(file) {
    const asked = ++turn;
    let [found, why] = [/** @type {NameList} */ ({ names: [], skipped: [] }), ""];
    try {
      found = await call("read_names", { body: { file: await base64(file) } });
    } catch (error) {
      why = explain(error);
    }
    if (asked !== turn) return;
    [list, problem, waiting] = [found, why, false];
    redrawDialogs();
  }

  /** @param {number} at */
  function leaveOut(at) {
    const [gone] = list.names.splice(at, 1);
    for (const one of list.names) if (one.name === gone.name && one.twin > gone.twin) one.twin -= 1;
    redrawDialogs();
  }

  /** @param {number} at */
  function takeIn(at) {
    const [{ text }] = list.skipped.splice(at, 1);
    list.names.push({ name: text, twin: 1, full: "" });
    redrawDialogs();
  }

  function status() {
    const { names, skipped } = list;
    const count =
      (names.length > 0 || skipped.length > 0 || source) && t("classes.names_read", { count: names.length });
    return h(
      "p",
      { role: "status", class: problem ? "bad" : "good" },
      source && `${source}: `,
      problem || count,
    );
  }

  function preview() {
    const names = list.names.map((one, at) =>
      h(
        "li",
        {},
        h("span", {}, displayName(one), " ", one.full && h("small", { class: "muted" }, one.full)),
        button("×", () => leaveOut(at), {
          class: "quiet",
          "aria-label": t("classes.leave_out", { name: displayName(one) }),
        }),
      ),
    );
    const skipped = list.skipped.map(({ line, text, why }, at) =>
      h(
        "li",
        {},
        h("span", {}, text, " ", h("small", { class: "muted" }, t(`classes.skipped_${why}`, { line }))),
        text &&
          why !== "too_long" &&
          button("+", () => takeIn(at), {
            class: "quiet",
            "aria-label": t("classes.take_in", { name: text }),
          }),
      ),
    );
    return [
      skipped.length > 0 && [
        h("h3", {}, t("classes.skipped")),
        h("ul", { class: "plain classes-read" }, skipped),
      ],
      skipped.length > 0 && names.length > 0 && h("h3", {}, t("classes.pupils")),
      names.length > 0 && h("ul", { class: "plain classes-read" }, names),
    ];
  }

  const upload = h("input", { type: "file", class: "visually-hidden", onchange: onFile });
  openForm(
    title,
    () => [
      above,
      field(t("classes.paste_names"), typed),
      h("label", { class: "button classes-file" }, t("classes.open_list"), upload),
      status(),
    ],
    // Under a whole class's names, the button would be out of sight.
    () => [h("button", { class: "primary", disabled: waiting }, t("classes.save")), preview()],
    () => keep(list.names.map(({ name }) => name)),
  );
}
