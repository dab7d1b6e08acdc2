// A teacher's own hands, pasted or from a file. The server reads them, as it does for the command line.

import { ApiError, api } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { loadAndSay, t } from "../lib/texts.js";

export const MOST_HANDS = 200;
// In base64 this still fits the server's limit on a request.
const LARGEST_KB = 150;

/** @param {number[][]} hands */
const written = (hands) => hands.map((hand) => hand.join(" ")).join("\n");

/** @param {Blob} blob */
async function base64(blob) {
  const refuse = (message = t("worksheet.file_unreadable")) => new ApiError(400, "bad_file", message);
  if (blob.size > LARGEST_KB * 1000) throw refuse(t("worksheet.file_too_large", { most: LARGEST_KB }));
  const bytes = await blob.arrayBuffer().catch(() => Promise.reject(refuse()));
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {number[][]} initial
 * @param {() => void} onFile
 */
export function ownList(initial, onFile) {
  /** @type {Blob | null} The list is this file until the text is edited. */
  let file = null;
  let turn = 0;
  const text = h(
    "textarea",
    { rows: 6, spellcheck: "false", placeholder: "3 3 8 8\n2 3 6 9" },
    written(initial),
  );
  const picker = h("input", { type: "file", hidden: true });
  const leftOut = h("ul", { class: "bad choice-left-out", "aria-live": "polite" });

  text.addEventListener("input", () => {
    file = null;
  });
  picker.addEventListener("input", (event) => event.stopPropagation());
  picker.addEventListener("change", () => {
    file = picker.files?.[0] ?? null;
    // So that the same file can be chosen again once it is mended.
    picker.value = "";
    onFile();
  });

  return {
    el: h(
      "div",
      { class: "stack" },
      h("label", { class: "field" }, t("worksheet.paste"), text),
      picker,
      button(t("worksheet.upload"), () => picker.click()),
      leftOut,
    ),
    /**
     * The hands that can be used. The other rows are named on the page.
     * @param {boolean} courts_ten
     * @returns {Promise<number[][]>}
     */
    async read(courts_ten) {
      const asked = ++turn;
      const source = file ?? new Blob([text.value]);
      fill(leftOut);
      /** @type {{hands: number[][], left_out: {line: number, why: import("../lib/wire.js").Phrase}[]}} */
      const list = await api("/api/hands/read", { body: { file: await base64(source), courts_ten } });
      const rows = list.left_out.map(async ({ line, why }) =>
        h("li", {}, t("worksheet.left_out", { line, why: await loadAndSay(why) })),
      );
      const named = await Promise.all(rows);
      if (asked === turn) fill(leftOut, named);
      // A file with nothing in it leaves what was typed alone.
      if (source === file && list.hands.length) text.value = written(list.hands);
      return list.hands;
    },
  };
}
