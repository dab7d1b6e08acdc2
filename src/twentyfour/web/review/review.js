// A finished game, looked back on.

import { toast } from "../lib/announce.js";
import { api, ask, explain } from "../lib/api.js";
import { hasJoined, tokenFor } from "../lib/connection.js";
import { button, fill, h, loadStyle } from "../lib/dom.js";
import { setTitle } from "../lib/navigation.js";
import { displayName, language, loadTexts, t } from "../lib/texts.js";
import { layouts } from "./layouts.js";
import { report } from "./report.js";
import { standings } from "./standings.js";

/** @import {Attempt, Face, Phrase} from "../lib/wire.js" */

/**
 * The types of practice/review.py, and what server/reviews.py sends.
 * @typedef {{number: number, cards: Face[], story: Phrase[], attempts: Attempt[],
 *   answers: {answer: string, finders: number}[]}} Layout
 * @typedef {{seat: number, score: number, won: boolean}} Standing
 * @typedef {{format: string, kind: string, standings: Standing[], layouts: Layout[]}} Review
 * @typedef {{marks: {result: string, found: number}[][],
 *   trouble: {number: number, right: number, present: number, mistakes: number}[]}} Report
 * @typedef {{review: Review, report: Report | null, players: {name: string, bot: string | null, twin: number}[],
 *   own: number[], downloadable: boolean, games: number}} Reviewed
 */

await loadStyle("./review.css", import.meta.url);

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { code, query }) {
  await loadTexts("review", "story", "formats", "referee");
  const number = Number.parseInt(query.get("game") ?? "", 10) || 1;
  const path = `/api/tables/${code}/games/${number}`;
  const token = hasJoined(code) ? tokenFor(code) : undefined;
  const back = h("a", { class: "button", href: `/t/${code}` }, t("review.back"));
  /** @type {Reviewed} */
  let game;
  try {
    game = await api(`${path}/review`, { token });
  } catch (error) {
    fill(root, h("div", { class: "page narrow stack" }, h("h1", {}, explain(error)), back));
    return;
  }

  const { review, own } = game;
  const names = game.players.map(displayName);
  // Alone or among bots, the host has nobody to report on.
  const taught = game.players.some(({ bot }, seat) => !bot && !own.includes(seat)) ? game.report : null;
  const title = t(taught ? "review.report" : "review.title");
  const file = `twentyfour-${code}-${number}`;
  const csv = `${path}/report.csv?lang=${language()}&decimal=${(0.5).toLocaleString().includes(",") ? "comma" : "point"}`;
  /** @type {(to: number, key: string) => HTMLElement | false} */
  const other = (to, key) =>
    to >= 1 && to <= game.games && h("a", { class: "button", href: `/t/${code}/review?game=${to}` }, t(key));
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
      taught &&
        button(t("review.download_csv"), () => download(csv, `${file}.csv`, token), { class: "primary" }),
      back,
      other(number - 1, "review.earlier"),
      other(number + 1, "review.later"),
    ),
  );
  setTitle(title);
  const summary = taught ? report(review, taught, names) : standings(review, names, own);
  const record =
    game.downloadable && button(t("review.download_game"), () => download(path, `${file}.json`, token));
  const told = layouts(review, names, own, `table=${code}&game=${number}`);
  fill(root, h("div", { class: "page review" }, head, summary, told, record));
}

/**
 * A link cannot carry the token, which must stay out of URLs.
 * @param {string} path
 * @param {string} name
 * @param {string | undefined} token
 */
async function download(path, name, token) {
  try {
    const href = URL.createObjectURL(await (await ask(path, { token })).blob());
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    toast(explain(error));
  }
}
