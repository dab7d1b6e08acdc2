// A table's link: joins it, keeps the connection, and shows the lobby, the projector or the board.

import { announce, toast } from "../lib/announce.js";
import { AppError, call, explain, reloadIfStale } from "../lib/app.js";
import { isAnswering, justOpened, stayConnected } from "../lib/connection.js";
import { closeDialogs, redrawDialogs } from "../lib/dialog.js";
import { element, h, render } from "../lib/dom.js";
import { navigate, replacePlace, setTitle } from "../lib/navigation.js";
import { load } from "../lib/needs.js";
import { recall } from "../lib/storage.js";
import { loadAndSay, say, sentences, t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import * as board from "../table/board.js";
import { askName, showEnd } from "../table/entrance.js";
import { createReturns } from "../table/returning.js";
import { followWhile } from "../widgets/following.js";

/** @import {Update} from "../lib/wire.js" */
/** @import {Frame, Room, RoomView} from "../table/room.js" */

// The board comes with the room, so that it is never a download that costs someone the first race.
export const needs = {
  styles: ["room/room", ...board.needs.styles],
  texts: ["story", "formats", "table", "referee"],
};

/**
 * @type {Record<string, () => Promise<{needs: import("../lib/needs.js").Needs,
 *   create(root: HTMLElement, room: Room): RoomView | Promise<RoomView>}>>}
 */
const VIEWS = {
  lobby: () => import("../lobby/lobby.js"),
  projector: () => import("../projector/projector.js"),
  board: async () => board,
};

// The reasons for being turned away that may no longer hold a moment later.
const LIFTABLE = ["locked", "removed", "table_full", "no_team"];
const CARD_NEEDED = ["pupils_only", "card_withdrawn"];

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
  setTitle(t("table.table", { code }));
  let [leave, isWaiting] = [() => {}, () => false];
  followWhile(() => isWaiting());
  const enter = (name = recall("name") ?? "") => {
    ({ leave, isWaiting } = join(root, code, name));
  };
  if (justOpened(code)) enter();
  else {
    try {
      const { puzzle, for_class, for_teams, seated } = await call("describe_table", { code });
      if (recall("name") === null && !(for_class || for_teams || seated)) askName(root, code, puzzle, enter);
      else enter();
    } catch (error) {
      const gone = error instanceof AppError && error.status === 404;
      isWaiting = () => gone;
      showEnd(root, explain(error), !gone);
      if (gone) toReport(root, code);
    }
  }
  return () => leave();
}

/** @type {(root: HTMLElement, code: string) => Promise<void>} A teacher's report outlives its table. */
async function toReport(root, code) {
  const first = await call("review", { code, number: "1" }).catch(() => null);
  if (!first?.report || !root.isConnected) return;
  replacePlace(`/t/${code}/review?game=${first.games}&filed&desk=`);
  dispatchEvent(new Event("navigation"));
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {string} name
 * @param {Frame} [frame]
 */
export function join(root, code, name, frame) {
  let banner = "";
  /** @type {import("../lib/dom.js").Child} */
  let content = h("h1", { class: "connecting muted" }, t("table.connecting"));
  const drawFrame = () => render(root, h("p", { class: "reconnecting", hidden: !banner }, banner), content);
  /** @type {Update | null} */
  let latest = null;
  /** @type {RoomView | null} */
  let view = null;
  let showing = "";
  let settled = false;
  let betweenLessons = false;

  const connection = stayConnected(code, name, {
    onUpdate(update) {
      if (banner) announce(t("table.reconnected"));
      banner = "";
      drawFrame();
      latest = update;
      betweenLessons = update.table.for_class && (update.game?.phase ?? "over") === "over";
      returns.follow(update);
      draw();
    },
    onLost(trouble) {
      const kept = latest && isAnswering(latest) && t("table.answer_kept");
      const text = sentences(trouble ? say(trouble.why) : kept, t("table.reconnecting"));
      if (!banner) announce(text);
      if (!banner || trouble) banner = text;
      drawFrame();
    },
    onEnd(goodbye) {
      leave();
      betweenLessons = true;
      frame?.onEnd(goodbye.reason);
      if (goodbye.reason === "no_table" && !frame) toReport(root, code);
      if (!CARD_NEEDED.includes(goodbye.reason))
        return showEnd(root, say(goodbye.why), LIFTABLE.includes(goodbye.reason));
      toast(say(goodbye.why));
      navigate("/pupil");
    },
  });

  /** @type {Room} */
  const room = {
    code,
    send: connection.send,
    tell: connection.tell,
    unanswered: connection.unanswered,
    frame,
    seatOffer: () => latest && returns.offer(latest, room.redraw),
    redraw() {
      view?.draw();
      redrawDialogs();
    },
    async act(request) {
      // A second press is refused because the first has worked, or for a reason that has been told.
      const twice = connection.unanswered().some((sent) => JSON.stringify(sent) === JSON.stringify(request));
      const answer = connection.send(request);
      room.redraw();
      const refusal = await answer;
      if (refusal) room.redraw();
      if (refusal && !twice) toast(await loadAndSay(refusal.why));
      return !refusal;
    },
  };

  const returns = createReturns(room.act);

  function draw() {
    // A table opened straight into a game skips its lobby.
    if (!latest || !(settled || latest.game)) return;
    const wanted = frame?.view ?? viewFor(latest);
    if (wanted !== showing) change(wanted).catch(async (error) => (await reloadIfStale()) || failed(error));
    else if (view) {
      view.show(latest);
      redrawDialogs();
    }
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
    const { needs: wants, create } = await VIEWS[wanted]();
    await load(wants);
    if (showing !== wanted) return;
    const inner = element(h("div", { class: "screen", "data-screen": wanted, tabindex: -1 }));
    content = inner;
    drawFrame();
    const made = await create(inner, room);
    if (showing !== wanted || !inner.isConnected) return made.destroy();
    view = made;
    draw();
    if (document.activeElement?.matches("body, main")) inner.focus({ preventScroll: true });
  }

  function takeDown() {
    view?.destroy();
    [view, showing] = [null, ""];
    render(topbarSlot);
    // Over a table that is only watched, a dialog is the championship's.
    if (frame?.view !== "projector") closeDialogs();
  }

  function leave() {
    connection.close();
    latest = null;
    takeDown();
  }

  drawFrame();
  connection.planned.then((refusals) => {
    const refusal = refusals.find(Boolean);
    if (refusal) toast(say(refusal.why));
    settled = true;
    if (!showing) draw();
  });
  return { leave, redraw: room.redraw, isWaiting: () => betweenLessons };
}
