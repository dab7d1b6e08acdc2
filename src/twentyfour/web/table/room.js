// A table's link: joins it, keeps the connection, and shows the lobby, the projector or the board.

import { announce, toast } from "../lib/announce.js";
import { api, explain, reloadIfStale } from "../lib/api.js";
import { connect, hasJoined } from "../lib/connection.js";
import { fill, h, loadStyle } from "../lib/dom.js";
import { setTitle } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { loadAndSay, loadTexts, say, sentences, t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import { create as createBoard } from "./board.js";
import { askName, showEnd } from "./door.js";

/** @import {Room, RoomView, Update} from "../lib/wire.js" */

await loadStyle("./room.css", import.meta.url);

/** @type {Record<string, () => Promise<{create(root: HTMLElement, room: Room): RoomView | Promise<RoomView>}>>} */
const VIEWS = {
  lobby: () => import("../lobby/lobby.js"),
  projector: () => import("../projector/projector.js"),
  // Loaded beforehand, so that it is never the download that costs someone the first race.
  board: async () => ({ create: createBoard }),
};

/** @param {Update} update */
function viewFor({ game, table, you }) {
  if (!game) return "lobby";
  return table.dealer === you.member ? "projector" : "board";
}

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { code }) {
  await loadTexts("story", "formats", "table", "referee", "lobby");
  setTitle(t("table.table", { code }));
  let leave = () => {};
  const enter = (name = recall("name") ?? "") => {
    leave = join(root, code, name);
  };
  if (hasJoined(code)) enter();
  else {
    try {
      await api(`/api/tables/${code}`);
      if (recall("name") === null) askName(root, code, enter);
      else enter();
    } catch (error) {
      showEnd(root, explain(error));
    }
  }
  return () => leave();
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {string} name
 * @returns {() => void} leaves
 */
function join(root, code, name) {
  const banner = h("p", { class: "reconnecting", hidden: true });
  /** @type {Update | null} */
  let latest = null;
  /** @type {RoomView | null} */
  let view = null;
  let showing = "";
  let settled = false;

  const connection = connect(code, name, {
    onUpdate(update) {
      if (!banner.hidden) announce(t("table.reconnected"));
      banner.hidden = true;
      if (!latest) remember("last_table", code);
      latest = update;
      draw();
    },
    onLost(trouble) {
      const text = sentences(trouble && say(trouble.why), t("table.reconnecting"));
      if (banner.hidden) announce(text);
      if (banner.hidden || trouble) banner.textContent = text;
      banner.hidden = false;
    },
    onEnd(goodbye) {
      if (recall("last_table") === code) remember("last_table", null);
      leave();
      showEnd(root, say(goodbye.why));
    },
  });

  /** @type {Room} */
  const room = {
    code,
    send: connection.send,
    async act(request) {
      const refusal = await connection.send(request);
      if (refusal) toast(await loadAndSay(refusal.why));
      return !refusal;
    },
  };

  function draw() {
    // A table opened straight into a game skips its lobby.
    if (!latest || !(settled || latest.game)) return;
    const wanted = viewFor(latest);
    if (wanted === showing) view?.show(latest);
    else change(wanted).catch(async (error) => (await reloadIfStale()) || failed(error));
  }

  /** @param {unknown} error */
  function failed(error) {
    console.error(error);
    leave();
    showEnd(root, t("page.failed"), true);
  }

  /** @param {string} wanted */
  async function change(wanted) {
    takeDown();
    showing = wanted;
    const { create } = await VIEWS[wanted]();
    if (showing !== wanted) return;
    const inner = h("div", { class: "screen", tabindex: -1 });
    fill(root, banner, inner);
    const made = await create(inner, room);
    if (showing !== wanted || !inner.isConnected) return made.destroy();
    view = made;
    draw();
    if (document.activeElement === document.body) inner.focus({ preventScroll: true });
  }

  function takeDown() {
    view?.destroy();
    [view, showing] = [null, ""];
    fill(topbarSlot);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  function leave() {
    connection.close();
    latest = null;
    takeDown();
  }

  fill(root, banner, h("h1", { class: "connecting muted" }, t("table.connecting")));
  connection.planned.then((refusals) => {
    const refusal = refusals.find(Boolean);
    if (refusal) toast(say(refusal.why));
    settled = true;
    if (!showing) draw();
  });
  return leave;
}
