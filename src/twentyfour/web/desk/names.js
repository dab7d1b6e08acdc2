// Taking in a list of names. She sees the names that will be added, and can change where they are read from.

import { call, explain } from "../lib/app.js";
import { redrawDialogs } from "../lib/dialog.js";
import { element, fieldOf, h } from "../lib/dom.js";
import { toggle, VERBATIM } from "../lib/form.js";
import { createLoader } from "../lib/loader.js";
import { displayName, t } from "../lib/texts.js";
import { asUpload } from "../widgets/own-list.js";
import { field, openForm } from "./asking.js";
import { namesGrid, showNames } from "./names-grid.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {NameList} from "../lib/wire.js" */
/** @typedef {Partial<Pick<NameList, "sheet" | "ticks">>} Choice */

const PAUSE_MS = 250;

/**
 * @param {string} title
 * @param {Child} above other fields of the form
 * @param {(names: string[]) => Promise<unknown>} keep
 * @param {string} [class_key] the class that they join, if it exists
 */
export function askForNames(title, above, keep, class_key = "") {
  /** @type {NameList | null} */
  let list = null;
  /** @type {ReturnType<typeof asUpload>} Kept, as the file may change on the disk while she chooses. */
  let upload;
  let [problem, fileName, waiting, unsure] = ["", "", false, false];
  /** @type {Set<string>} The names that she has left out, or has added though the class has them. */
  const flipped = new Set();
  const typed = element(
    h("textarea", { ...VERBATIM, rows: 4, oninput: (event) => read(fieldOf(event).value, PAUSE_MS) }),
  );

  /** @param {Choice} choice */
  const reading = async (choice) => call("read_names", { body: { ...(await upload), class_key, ...choice } });
  const loader = createLoader(reading, {
    onReply(reply) {
      const isNew = JSON.stringify(list?.grid[0]) !== JSON.stringify(reply.grid[0]);
      [list, problem, waiting, unsure] = [reply, "", false, unsure || reply.unsure];
      redrawDialogs();
      if (isNew) showNames(dialog);
      if (isNew && fileName) dialog.querySelector(".names-status")?.scrollIntoView();
    },
    onError(error) {
      [list, problem, waiting] = [null, explain(error), false];
      redrawDialogs();
    },
  });

  /** @type {(source: File | string, pause: number) => void} */
  function read(source, pause) {
    [upload, fileName, unsure] = [asUpload(source), typeof source === "string" ? "" : source.name, false];
    flipped.clear();
    choose({}, pause);
  }

  /** @param {Choice} choice */
  function choose(choice, pause = 0) {
    waiting = true;
    // A tick shows at once, and the next builds on it.
    if (list && choice.ticks) list = { ...list, ...choice };
    redrawDialogs();
    loader.loadAfter(pause, choice);
  }

  /** @param {Event} event */
  async function onFile(event) {
    const input = fieldOf(event);
    if (!input.files?.[0]) return;
    [list, typed.value] = [null, ""];
    read(input.files[0], 0);
    await upload.catch(() => {});
    input.value = "";
  }

  /** Each name, with a key that outlasts a change to the other rows. */
  const pupils = () =>
    (list?.names ?? []).map((one, at, all) => {
      const key = `${one.name}\n${all.slice(0, at).filter(({ name }) => name === one.name).length}`;
      return { ...one, key, added: one.there === flipped.has(key) };
    });
  const added = () => pupils().flatMap((one) => (one.added ? [one.name] : []));

  function status() {
    const cut = list?.skipped.find(({ why }) => why === "too_long");
    return h(
      "div",
      { role: "status", class: "names-status" },
      problem && h("p", { class: "bad" }, fileName && `${fileName}: `, problem),
      list &&
        h(
          "p",
          { class: "good" },
          fileName && `${fileName}: `,
          t("classes.names_to_add", { count: added().length }),
        ),
      cut && h("p", { class: "bad" }, t("classes.names_too_many", { line: cut.line })),
      list && unsure && h("p", { class: "names-unsure" }, t("classes.names_unsure")),
    );
  }

  function preview() {
    const items = pupils().map((one) => {
      const about = one.there ? t(one.added ? "classes.namesake" : "classes.there_already") : one.full;
      const flip = () => {
        if (!flipped.delete(one.key)) flipped.add(one.key);
        redrawDialogs();
      };
      return h("li", { key: one.key }, toggle(displayName(one), about, one.added, flip));
    });
    return (
      items.length > 0 && h("ul", { class: "plain names-read", "aria-label": t("classes.pupils") }, items)
    );
  }

  /** The grid to tick names in. A typed column of plain names has nothing to choose from. */
  const grid = () =>
    list?.grid.length &&
    (fileName || unsure || list.skipped.length > 0 || list.grid[0].cells.length > 1) &&
    namesGrid(list, choose);

  const picker = h("input", { type: "file", class: "visually-hidden", onchange: onFile });
  const dialog = openForm(
    title,
    () => [
      above,
      field(t("classes.paste_names"), typed),
      h("label", { class: "button names-file" }, t("classes.open_list"), picker),
      status(),
      grid() || null,
      preview(),
    ],
    () => h("button", { class: "primary names-save", disabled: waiting }, t("classes.save")),
    () => keep([...(list?.present ?? []), ...added()]),
  );
}
