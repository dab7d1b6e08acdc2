// A teacher's own hands, pasted or from a file. The server reads them, as it does for the command line.

import { AppError, call } from "../lib/app.js";
import { button, element, h, render } from "../lib/dom.js";
import { VERBATIM } from "../lib/form.js";
import { loadAndSay, t } from "../lib/texts.js";

/** @import {Puzzle} from "../lib/wire.js" */

// In base64 this still fits the server's limit on a request.
const LARGEST_KB = 150;

/** @param {number[][]} hands */
const written = (hands) => hands.map((hand) => hand.join(" ")).join("\n");

/**
 * A list as the app takes it. Throws an AppError, in the texts "worksheet".
 * @param {Blob | string} source a file, or pasted text
 * @returns {Promise<{file: string} | {text: string}>}
 */
export async function asUpload(source) {
  const blob = new Blob([source]);
  const refuse = (message = t("worksheet.file_unreadable")) => new AppError(400, "bad_file", message);
  if (blob.size > LARGEST_KB * 1000) throw refuse(t("worksheet.file_too_large", { most: LARGEST_KB }));
  if (typeof source === "string") return { text: source };
  const bytes = await blob.arrayBuffer().catch(() => Promise.reject(refuse()));
  return { file: btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {Puzzle} puzzle */
const example = ([, size]) => (size === 3 ? "2 5 7" : "3 3 8 8");

/**
 * Each row that was left out, and each line that was taken for a title, by its text: after a file has been
 * opened, the numbers of its lines are not those of the box.
 * @param {import("../lib/wire.js").OwnList} list
 */
async function unused({ left_out, titles }) {
  const rows = left_out.map(async ({ line, text, why }) =>
    h("li", { class: "bad" }, t("worksheet.row_left_out", { line, text, why: await loadAndSay(why) })),
  );
  const named = titles.map(async (title) =>
    h("li", { class: "muted" }, await loadAndSay(["files.title", title])),
  );
  return Promise.all([...named, ...rows]);
}

/**
 * A box for the list, and a button for a file. Opening a file is an input event too, like an edit.
 * @param {number[][]} initial
 */
export function ownList(initial) {
  /** @type {Blob | null} The list is this file until the text is edited. */
  let file = null;
  const text = element(h("textarea", { ...VERBATIM, rows: 6 }, written(initial)));
  const picker = element(h("input", { type: "file", hidden: true }));
  const leftOut = element(h("ul", { class: "choice-left-out", "aria-live": "polite" }));

  text.addEventListener("input", () => {
    file = null;
  });
  picker.addEventListener("input", (event) => event.stopPropagation());
  picker.addEventListener("change", () => {
    file = picker.files?.[0] ?? null;
    // So that the same file can be chosen again once it is mended.
    picker.value = "";
    leftOut.dispatchEvent(new Event("input", { bubbles: true }));
  });

  return {
    /** @param {Puzzle} puzzle */
    view(puzzle) {
      text.placeholder = example(puzzle);
      const box = h("label", { class: "field" }, t("worksheet.paste"), text);
      const open = button(t("worksheet.upload"), () => picker.click());
      return h("div", { class: "stack" }, box, picker, open, leftOut);
    },
    /** @param {Puzzle} puzzle */
    whyEmpty: (puzzle) =>
      t(file ? "worksheet.file_empty" : "worksheet.box_empty", { example: example(puzzle) }),
    /**
     * The hands that can be used, and `show`, which names the other rows on the page.
     * @param {boolean} courts_ten
     * @param {Puzzle} puzzle
     */
    async read(courts_ten, puzzle) {
      render(leftOut);
      const list = await call("read_hands", {
        body: { ...(await asUpload(file ?? text.value)), courts_ten, puzzle },
      });
      const named = await unused(list);
      function show() {
        render(leftOut, named);
        // A file with nothing in it leaves what was typed alone.
        if (file && list.hands.length) text.value = written(list.hands);
      }
      return { own: list.hands, show };
    },
  };
}
