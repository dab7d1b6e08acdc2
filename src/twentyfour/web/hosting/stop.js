// Stopping the server, for someone who started it with a double-click and may have no window to close.

import { toast } from "../lib/announce.js";
import { closeDialogs, confirmed } from "../lib/dialog.js";
import { button, focusOn, h, render } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { reachedAt } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { backupButton } from "./backup.js";
import { LOOK_MS, loadControls, stopServer } from "./controls.js";

// Whether this page is on the server's own computer, where no answer means that it has stopped.
let own = false;

/**
 * Backup and Stop, on the server's own computer alone. There the screen also follows the server's stopping and starting.
 * @param {HTMLElement} root where to say that it has stopped
 */
export async function stopButton(root) {
  // Anywhere else the server would say no, so a phone need not ask.
  if (!root.isConnected || !["127.0.0.1", "localhost"].includes(reachedAt().host)) return null;
  let gone = false;

  function showStopped() {
    const title = h("h1", { tabindex: -1 }, t("hosting.stopped"));
    closeDialogs();
    render(root, h("div", { class: "page narrow stack" }, title, h("p", {}, t("hosting.stopped_about"))));
    document.getElementById("topbar")?.replaceChildren();
    focusOn(root, "h1");
  }

  /** @param {import("./controls.js").Controls | null} controls */
  function onReply(controls) {
    own = controls?.own_computer ?? own;
    if (controls && gone) location.reload();
    if (controls || gone || !own) return;
    gone = true;
    showStopped();
  }

  async function stop() {
    if (!(await confirmed(t("hosting.stop_question"), t("hosting.stop_yes")))) return;
    const answer = await stopServer();
    if (typeof answer === "string") toast(answer);
    else showStopped();
  }

  await createLoader(loadControls, { onReply, repeatMs: () => own && LOOK_MS }).load();
  return own && [backupButton(), button(t("hosting.stop"), stop, { class: "quiet danger" })];
}
