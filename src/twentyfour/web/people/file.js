// Moving a player between a server and the site, as a file.

import { withProgress } from "../lib/announce.js";
import { call, callForFile } from "../lib/app.js";
import { openDialog, whenClosed } from "../lib/dialog.js";
import { button } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { screenSignal } from "../lib/navigation.js";
import { overview } from "../lib/overview.js";
import {
  adopt,
  current,
  dayOf,
  forget,
  isPupil,
  keepPlayer,
  nameOf,
  newGuest,
  onDevice,
} from "../lib/player.js";
import { t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";

/** @import {Player} from "../lib/player.js" */

// In base64 it is still well within one request.
const PIECE_BYTES = 120_000;

export function saveFile() {
  const player = current();
  return save(
    withProgress(() => wholeFile(player.token)),
    `twentyfour-${nameOf(player)}-${dayOf()}.jsonl`,
  );
}

/** @param {string} token */
async function wholeFile(token) {
  for (let file = new Blob(); ; ) {
    const next = await callForFile("export_profile", { start: String(file.size) }, token);
    if (!next.size) return file;
    file = new Blob([file, next], { type: "application/jsonl" });
  }
}

/**
 * Add a file's records, and give what to tell the reader: "" if they thought better of it. Throws an AppError.
 * @param {File} file
 */
export async function openFile(file) {
  const label = await call("read_profile_label", { body: await piece(file, 0) });
  const [screen, player] = [screenSignal(), await whose(label)];
  if (!player) return "";
  const named = player.name || player.face ? player : { ...player, name: label.name, face: label.face };
  const isNew = !onDevice().some(({ token }) => token === player.token);
  let count = 0;
  await withProgress(async (bar) => {
    for (let start = 0; start < file.size; start += PIECE_BYTES) {
      const body = await piece(file, start);
      // The records are added after the last piece, and how long that takes is not known.
      if (body.last) bar.removeAttribute("value");
      else bar.value = start / file.size;
      // The last piece adds the file even if its answer never comes, and only this token opens what it adds.
      if (isNew && body.last) keepPlayer(named);
      const { added } = await call("import_profile", { body }, player.token).catch((error) => {
        if (isNew && error.status >= 400 && error.status < 500) forget(player.token);
        throw error;
      });
      count += added;
    }
  });
  keepPlayer(named);
  if (!screen.aborted) adopt(named);
  return count ? t("people.added", { count }) : t("people.nothing_new");
}

/** @type {(file: File, start: number) => Promise<import("../lib/wire.js").Piece>} */
async function piece(file, start) {
  const bytes = new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { content, start, last: start + PIECE_BYTES >= file.size };
}

/**
 * The player to add a file to. Records cannot be told apart again, so nobody gets them unasked.
 * @param {{name: string, face: string}} label
 * @returns {Promise<Player | undefined>}
 */
async function whose(label) {
  const players = onDevice().filter(({ token }) => !isPupil(token));
  const used = await Promise.all(
    players.map(async (one) => one.name || one.face || (await overview(one)).has_records),
  );
  const others = players.filter((_, at) => used[at]);
  // A guest with nothing stored is as good as new.
  const fresh = players.find((one) => !others.includes(one)) ?? newGuest();
  if (!others.length) return fresh;
  const namesakes = others.filter(({ name }) => name === label.name);
  const choices = [...new Set([fresh, ...namesakes, ...others])];
  const dialog = openDialog(t("people.whose", { name: label.name || t("common.guest") }), () =>
    choices.map((player) =>
      button(
        [face(player.face), player === fresh ? t("people.new_player") : nameOf(player)],
        () => dialog.close(player.token),
        { class: player === fresh ? "primary big" : "big" },
      ),
    ),
  );
  const picked = await whenClosed(dialog);
  return choices.find(({ token }) => token === picked);
}
