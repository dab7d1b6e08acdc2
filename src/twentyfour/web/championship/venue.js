// /c/CODE: everyone stays on this one page, which shows the wall, their own table, or one that they watch.

import { announce, toast } from "../lib/announce.js";
import { AppError, call, explain } from "../lib/app.js";
import { keepAwake } from "../lib/awake.js";
import { celebrate } from "../lib/confetti.js";
import { closeDialogs, redrawDialogs } from "../lib/dialog.js";
import { button, element, h, render } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { setTitle } from "../lib/navigation.js";
import { dotted, t } from "../lib/texts.js";
import * as room from "../room/room.js";
import { showEnd } from "../table/entrance.js";
import { inviteToChampionship } from "../table/invitation.js";
import { createEntrant } from "./entrant.js";
import { createOrganiser } from "./organiser.js";
import { ownCard, wall } from "./wall.js";
import { ownState, progress, titleOf, verdict } from "./wording.js";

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
  texts: ["championship", "lobby", ...room.needs.texts],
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
  const stayAwake = keepAwake(closed.signal);
  let lost = false;
  // The table that the reader has chosen to watch; and the live one, if they have turned from it.
  let [watching, declined] = ["", ""];
  let celebrated = Boolean(news.champion);
  /** @type {{code: string, view: string, el: HTMLElement, leave(): void, redraw(): void, lingering?: number} | null} */
  let table = null;

  // The answer to an act is the latest news, and takes the place of any asking that is under way.
  const { load } = createLoader(
    async (/** @type {Bulletin=} */ answer) => answer ?? call("attend_championship", { code }),
    {
      onReply: hear,
      onError: lose,
      repeatMs: () => (news.seat ? ASK_AT_TABLE_MS : ASK_MS),
      signal: closed.signal,
    },
  );
  /** @type {Venue} */
  const venue = {
    code,
    news: () => news,
    redraw: draw,
    act: (asking) => asking.then(load, (error) => toast(explain(error))),
    watch(chosen) {
      watching = chosen;
      closeDialogs();
      draw();
    },
  };
  const organiser = createOrganiser(venue);
  const entrant = createEntrant(venue, query.has("watch"));
  const invitation = inviteToChampionship(code, draw);

  /** @param {Bulletin} latest */
  function hear(latest) {
    const changed = latest.phase !== news.phase || latest.seat !== news.seat || latest.state !== news.state;
    [news, lost] = [latest, false];
    if (changed) announce((!news.seat && ownState(news)) || progress(news));
    draw();
  }

  /** @param {unknown} error */
  function lose(error) {
    if (error instanceof AppError && error.status === 404) {
      unmount();
      return turnAway(root, explain(error));
    }
    if (!(error instanceof AppError)) console.error(error);
    lost = true;
    draw();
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
    return [
      button(t("championship.back"), back),
      entrant.returnButton(),
      news.organiser && organiser.atTable(shown),
    ];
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
      const el = roomScreen();
      const frame = {
        view,
        title: dotted([t(`championship.${news.round}`), news.champion && verdict(news)]),
        controls: tableControls,
        onEnd,
      };
      table = { code: wanted, view, el, ...room.join(el, wanted, "", frame) };
    } else if (entrant.asksName() || news.tables.some((one) => one.code === table?.code)) leaveTable();
    else if (table) {
      table.lingering ??= setTimeout(() => {
        leaveTable();
        draw();
      }, LINGER_MS);
    }
  }

  /** @param {string} reason */
  function onEnd(reason) {
    // Whoever was taken out may have been admitted again before this page has heard of either.
    if (reason === "left" && table) table.view = "";
    load(undefined);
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
    stayAwake(phase !== "over");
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
    if (news.champion && !celebrated) celebrate();
    celebrated = Boolean(news.champion);
  }

  function unmount() {
    closed.abort();
    leaveTable();
  }

  addEventListener("online", () => load(undefined), { signal: closed.signal });
  await load(news);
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
