// /c/CODE: everyone stays on this one page, which shows the wall, their own table, or one that they watch.

import { announce, toast } from "../lib/announce.js";
import { AppError, call, explain } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { closeDialogs, redrawDialogs } from "../lib/dialog.js";
import { button, element, h, render } from "../lib/dom.js";
import { setTitle } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import * as room from "../room/room.js";
import { showEnd } from "../table/entrance.js";
import { inviteToChampionship } from "../table/invitation.js";
import { createEntrant } from "./entrant.js";
import { createOrganiser } from "./organiser.js";
import { ownCard, wall } from "./wall.js";
import { ownState, progress, titleOf } from "./wording.js";

/** @import {Bulletin} from "../lib/wire.js" */
/**
 * What an entrant's controls and the organiser's are given.
 * @typedef {object} Venue
 * @property {string} code
 * @property {() => Bulletin} news
 * @property {(asking: Promise<Bulletin>) => unknown} act shows the answer, or why there is none
 * @property {() => void} redraw
 * @property {(table: string) => void} watch
 */

// The board comes along, so that no download costs anyone the first hand.
export const needs = {
  styles: ["championship/venue", "table/invitation", ...room.needs.styles],
  texts: ["championship", ...room.needs.texts],
};
export const needsServer = true;

// The director takes a device for missing after 15 s.
const ASK_MS = 2000;
const ASK_AT_TABLE_MS = 4000;
// How long a table's result stays in sight.
const LINGER_MS = 4000;

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { code: typed, query }) {
  const closed = new AbortController();
  /** @type {Bulletin} */
  let news;
  try {
    news = await call("attend_championship", { code: decodeURIComponent(typed) });
  } catch (error) {
    return turnAway(root, error instanceof URIError ? t("championship.unknown") : explain(error));
  }
  const { code } = news;
  let [asked, answered, timer, lost] = [0, 0, 0, false];
  // The table that the reader has chosen to watch; and the live one, if they have turned from it.
  let [watching, declined] = ["", ""];
  let celebrated = news.phase === "over";
  /** @type {{code: string, view: string, el: HTMLElement, leave(): void, redraw(): void, lingering?: number} | null} */
  let table = null;

  /** @type {Venue} */
  const venue = {
    code,
    news: () => news,
    redraw: draw,
    act: (asking) => hear(asking).catch((error) => toast(explain(error))),
    watch(chosen) {
      watching = chosen;
      draw();
    },
  };
  const organiser = createOrganiser(venue);
  const entrant = createEntrant(venue, query.has("watch"));
  const invitation = inviteToChampionship(code, draw);

  /** @param {Promise<Bulletin>} asking */
  async function hear(asking) {
    const [number, latest, before] = [++asked, await asking, news];
    if (number < answered || closed.signal.aborted) return;
    [answered, news, lost] = [number, latest, false];
    const changed =
      before.phase !== news.phase || before.seat !== news.seat || before.you?.status !== news.you?.status;
    if (changed) announce(news.you && !news.seat ? ownState(news, news.you) : progress(news));
    draw();
  }

  async function ask() {
    clearTimeout(timer);
    try {
      await hear(call("attend_championship", { code }));
    } catch (error) {
      if (closed.signal.aborted) return;
      if (error instanceof AppError && error.status === 404) {
        unmount();
        remember("own.championship", null);
        return turnAway(root, explain(error));
      }
      if (!(error instanceof AppError)) console.error(error);
      lost = true;
      draw();
    }
    clearTimeout(timer);
    if (!closed.signal.aborted) timer = setTimeout(ask, news.seat ? ASK_AT_TABLE_MS : ASK_MS);
  }

  /** What a table's own screens offer in place of their commands. */
  function tableControls() {
    if (news.seat) return entrant.withdrawButton("danger");
    const shown = table?.code ?? "";
    const back = () => {
      [watching, declined] = ["", shown];
      leaveTable();
      draw();
    };
    return [button(t("championship.back"), back), news.organiser && organiser.atTable(shown)];
  }

  function wantedTable() {
    if (news.seat || entrant.asksName()) return news.seat;
    if (news.tables.some((one) => one.code === watching)) return watching;
    return news.live === declined ? null : news.live;
  }

  function followTable() {
    const wanted = wantedTable();
    const view = news.seat ? "board" : "projector";
    if (wanted === table?.code && view === table.view) return;
    if (wanted) {
      leaveTable();
      closeDialogs();
      const el = roomScreen();
      const frame = { view, title: t(`championship.${news.round}`), controls: tableControls };
      table = { code: wanted, view, el, ...room.join(el, wanted, "", frame) };
    } else if (table && news.tables.some((one) => one.code === table?.code)) leaveTable();
    else if (table) {
      table.lingering ??= setTimeout(() => {
        leaveTable();
        draw();
      }, LINGER_MS);
    }
  }

  function leaveTable() {
    clearTimeout(table?.lingering);
    table?.leave();
    table = null;
  }

  function draw() {
    if (closed.signal.aborted) return;
    const { you, phase } = news;
    setTitle(titleOf(news));
    const concerned = news.organiser ? phase !== "over" : you?.contending;
    if (concerned || recall("own.championship") === code)
      remember("own.championship", concerned ? code : null);
    followTable();
    if (table) {
      render(root, table.el);
      // The controls may have changed. A board has them in its menu, and is not to be disturbed.
      if (table.view !== "board") table.redraw();
      return;
    }
    const inviting = phase === "entry" && !you && !news.outsider;
    const content = entrant.asksName()
      ? entrant.form()
      : wall(news, {
          own: ownCard(news, entrant.actions()),
          invitation: inviting && invitation(news.organiser),
          controls: news.organiser && organiser.controls(),
          onTable: news.organiser ? organiser.showTable : venue.watch,
        });
    const banner = lost && h("p", { class: "badge gold venue-lost" }, t("table.reconnecting"));
    render(root, h("div", { class: "felt venue", "data-phase": phase }, banner, content));
    redrawDialogs();
    if (phase === "over" && !celebrated && !news.outsider) celebrate();
    celebrated = phase === "over";
  }

  function unmount() {
    closed.abort();
    clearTimeout(timer);
    leaveTable();
  }

  const { signal } = closed;
  document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
  addEventListener("online", ask, { signal });
  timer = setTimeout(ask, ASK_MS);
  draw();
  entrant.focus();
  return unmount;
}

const roomScreen = () => element(h("div", { class: "screen", "data-screen": "room" }));

/** @type {(root: HTMLElement, why: string) => void} */
function turnAway(root, why) {
  const screen = roomScreen();
  render(root, screen);
  showEnd(screen, why, true);
}
