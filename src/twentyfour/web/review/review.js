// A finished game, looked back on.

import { call, callForFile, explain } from "../lib/app.js";
import { tokenFor } from "../lib/connection.js";
import { button, focusOn, h, render } from "../lib/dom.js";
import { forSpreadsheet, save } from "../lib/download.js";
import { link, replacePlace, setTitle } from "../lib/navigation.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { displayName, t } from "../lib/texts.js";
import { followWhile } from "../widgets/following.js";
import { facts } from "./facts.js";
import { handByHand } from "./hands.js";
import { watchForRematch } from "./rematch.js";
import { report } from "./report.js";
import { standings } from "./standings.js";

/** @typedef {{on: boolean, set(on: boolean): void}} Switch */

export const needs = {
  styles: ["review/review", "widgets/marks"],
  texts: ["review", "story", "formats", "referee", "learn", "worksheet", "even"],
};

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { code, query }) {
  const number = Number.parseInt(query.get("game") ?? "", 10) || 1;
  const which = { code, number: String(number) };
  const desk = query.get("desk")?.replace(/[^\w-]/g, "");
  // A game that is opened from a player's records may have outlived its table.
  const fromRecords = query.has("filed") ? `&filed${desk === undefined ? "" : `&desk=${desk}`}` : "";
  const token = fromRecords ? undefined : tokenFor(code);
  const [label, wayBack] =
    desk !== undefined
      ? ["review.to_desk", desk ? `/desk/class?key=${desk}` : "/desk"]
      : fromRecords
        ? ["review.to_progress", "/progress"]
        : ["review.back", `/t/${code}`];
  const back = link(t(label), wayBack, { class: "button" });
  /** @type {import("../lib/wire.js").Reviewed} */
  let game;
  try {
    game = await call("review", which, token);
  } catch (error) {
    render(root, h("div", { class: "page narrow stack" }, h("h1", {}, explain(error)), back));
    return;
  }

  const { review } = game;
  const own = game.own.filter((seat) => !game.players[seat].by_bot);
  const names = game.players.map(displayName);
  // Alone or among bots, the host has nobody to report on.
  const taught = game.players.some(({ bot }, seat) => !bot && !own.includes(seat)) ? game.report : null;
  const members = game.players.map(({ team }) =>
    game.teammates.filter((one) => one.team === team).map(({ name, twin }) => displayName({ name, twin })),
  );
  const title = t(taught ? "review.report" : "review.title");
  const file = `twentyfour-${code}-${number}`;
  const saveCsv = () =>
    save(callForFile("report_csv", { ...which, ...forSpreadsheet() }, token), `${file}.csv`);
  const saveGame = () => save(callForFile("game_file", which, token), `${file}.json`);
  /** @type {(to: number, key: string) => import("../lib/dom.js").Child} */
  const other = (to, key) =>
    to >= 1 &&
    to <= game.games &&
    link(t(key), `/t/${code}/review?game=${to}${fromRecords}`, { class: "button" });
  const head = h(
    "header",
    { class: "row" },
    h(
      "h1",
      {},
      title,
      " ",
      h(
        "small",
        { class: "muted" },
        t("review.game", { format: t(`formats.${review.format}_name`), number }),
      ),
    ),
    h(
      "div",
      { class: "row" },
      taught && button(t("review.download_csv"), saveCsv, { class: "primary" }),
      back,
      other(number - 1, "review.earlier"),
      other(number + 1, "review.later"),
    ),
  );
  setTitle(title);

  // How the reader has left it is in the link, so that it is the same after a reload, or after practice.
  const keepPlace = () => replacePlace(`/t/${code}/review?${query}`);

  /**
   * @param {string} name
   * @returns {Switch}
   */
  const inLink = (name) => ({
    on: query.has(name),
    set(on) {
      if (on) query.set(name, "");
      else query.delete(name);
      keepPlace();
      draw();
    },
  });

  /** @type {Set<number>} The hands whose answers are on show. */
  const revealed = new Set();
  /** @type {Omit<import("./hands.js").Reader, "only">} */
  const reader = {
    names,
    own,
    you: game.shared_screen ? [] : own,
    answers: ({ number: hand }) => ({
      on: revealed.has(hand),
      set(on) {
        revealed[on ? "add" : "delete"](hand);
        draw();
      },
    }),
    practice({ cards, number: hand }) {
      const way = new URLSearchParams({
        table: code,
        ...Object.fromEntries(query),
        game: `${number}`,
        at: `${hand}`,
      });
      if (!isStandardPuzzle(review.puzzle)) way.set("puzzle", String(review.puzzle));
      return `/practice?hand=${cards.map((face) => face.value)}&${way}`;
    },
    onLeave({ number: hand }) {
      query.set("at", String(hand));
      keepPlace();
    },
  };
  const rematch = !fromRecords && watchForRematch(code, game.own.length > 0);

  followWhile(() => !fromRecords);

  function draw() {
    const forClass = inLink("nameless");
    const nameless = Boolean(taught) && forClass.on;
    const page = h(
      "div",
      { class: "page review" },
      rematch,
      head,
      facts(game, nameless),
      taught ? report(review, taught, names, forClass, members) : standings(review, names, own),
      !nameless && handByHand(review, { ...reader, only: inLink("only") }),
      game.downloadable && button(t("review.download_game"), saveGame),
    );
    render(root, page);
  }

  draw();
  const place = root.querySelector(`[data-hand="${Number(query.get("at"))}"]`);
  place?.scrollIntoView({ block: "center" });
  if (place) focusOn(place, "a");
}
