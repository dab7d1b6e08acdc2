// A backup of the whole store, for whoever sits at the server's own computer.

import { withProgress } from "../lib/announce.js";
import { AppError, control } from "../lib/app.js";
import { openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { dayOf } from "../lib/player.js";
import { loadAndSay, t } from "../lib/texts.js";

const GIVE_UP_MS = 120_000;

async function fetchBackup() {
  try {
    const response = await control("POST", "/backup", AbortSignal.timeout(GIVE_UP_MS));
    if (response.ok) return await response.blob();
    const { reason, why } = await response.json();
    throw new AppError(response.status, reason, await loadAndSay(why));
  } catch (error) {
    throw error instanceof AppError ? error : new AppError(0, "unreachable", t("page.unreachable"));
  }
}

function offer() {
  const download = () => {
    dialog.close();
    return save(withProgress(fetchBackup), `twentyfour-${dayOf()}.sqlite3`);
  };
  const dialog = openDialog(t("hosting.backup"), () => [
    h("p", {}, t("hosting.backup_about")),
    button(t("hosting.backup_save"), download, { class: "primary" }),
  ]);
}

/** The button for a backup. `loadControls` must have found that this is the server's own computer. */
export const backupButton = () => button(t("hosting.backup"), offer, { class: "quiet" });
