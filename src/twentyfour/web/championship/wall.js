// The standings, the tables still playing and the podium: for a projector, and for a phone between tables.

import { button, h } from "../lib/dom.js";
import { displayName, listed, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { hasScore, ownState, PODIUM, progress, someNames, titleOf } from "./wording.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Bulletin, Contestant, RoundTable} from "../lib/wire.js" */

// The bottom of the standings is never put on a wall.
const LEADERS = 16;
// More tables or names than these are set smaller, to fit.
const FEW_TABLES = 4;
const FEW_TABLES_ALONE = 16;
const MANY_TABLES = 18;
const MANY_NAMES = 70;
const LONG_NAME = 12;

/**
 * @param {Bulletin} news
 * @param {{own: Child, invitation: Child, controls: Child, onTable(code: string): void}} parts
 */
export function wall(news, { own, invitation, controls, onTable }) {
  const leaders = news.standings.filter((one) => hasScore(one) && one.status !== "removed").slice(0, LEADERS);
  const over = news.phase === "over";
  const header = h(
    "header",
    {},
    h("h1", {}, titleOf(news)),
    h("p", { class: "venue-progress" }, progress(news)),
    !invitation && !over && h("p", { class: "venue-code", translate: "no" }, news.code),
  );
  if (news.outsider) return [header, own, h("p", {}, t("championship.private"))];
  const entering = news.phase === "entry";
  const unscored = !leaders.length && !over && !(entering && news.organiser);
  const note = news.tied.length
    ? t("championship.tied", { names: someNames(news.tied) })
    : unscored && t("championship.scoring");
  const columns = h(
    "div",
    { class: "venue-columns" },
    invitation && h("div", { class: "on-wall venue-invitation" }, invitation),
    over && podium(leaders.slice(0, PODIUM)),
    entering && news.organiser ? names(news) : standings(news, leaders.slice(over ? PODIUM : 0)),
    news.tables.length > 0 && tables(news.tables, unscored, onTable),
  );
  return [header, own, note && h("p", { class: "venue-note" }, note), columns, controls];
}

/** @type {(news: Bulletin, actions: Child[]) => Child} */
export function ownCard(news, actions) {
  const { you } = news;
  if (!you) return actions.some(Boolean) && h("div", { class: "row" }, actions);
  const placing = you.status !== "removed" && hasScore(you) && you.placing;
  const rounds = placing && [
    ...placing.heats.map((score, at) => [at ? "second" : "first", score]),
    ["semi", placing.semi],
    ["final", placing.final],
  ];
  const scores = (rounds || [])
    .filter(([, score]) => score !== null)
    .map(([round, score]) =>
      h("li", { class: "badge" }, t(`championship.${round}`), " · ", h("b", {}, signed(score))),
    );
  return h(
    "section",
    { class: "panel stack venue-own" },
    h("h2", {}, face(you.face), displayName(you)),
    h("p", {}, ownState(news, you)),
    placing &&
      h(
        "p",
        { class: "venue-place" },
        t("championship.your_place", { place: placing.place, total: news.entrants }),
      ),
    scores.length > 0 && h("ul", { class: "plain row" }, scores),
    h("div", { class: "row" }, actions),
  );
}

/** @param {unknown} points */
const signed = (points) => String(points).replace("-", "−");

/** @param {Bulletin} news */
function names({ standings: everyone }) {
  // Whoever has just entered looks for their name, so it comes first.
  const come = everyone.filter(({ status }) => status === "in").reverse();
  const chips = come.map((one) =>
    h("li", { key: one.id, class: !one.here && "away" }, one.face && face(one.face), displayName(one)),
  );
  return h(
    "section",
    { class: "venue-main", tabindex: 0, "aria-label": t("championship.entrants") },
    h("ul", { class: `plain venue-names ${come.length > MANY_NAMES ? "many" : ""}` }, chips),
  );
}

/** @type {(news: Bulletin, leaders: Contestant[]) => Child} */
function standings(news, leaders) {
  if (!leaders.length) return null;
  const choosing = news.phase === "between" && (news.next === "semi" || news.next === "final");
  const rows = leaders.map((one) => {
    const { place, total, semi, final } = one.placing ?? {};
    const stage = final !== null ? "final" : semi !== null ? "semi" : null;
    const through = choosing && one.contending;
    return h(
      "li",
      { key: one.id, class: through && "through", "aria-current": one.id === news.you?.id },
      h("span", {}, place),
      face(one.face),
      h("span", { class: one.name.length > LONG_NAME ? "venue-name long" : "venue-name" }, displayName(one)),
      (through || stage) && h("small", {}, t(`championship.${through ? "goes_on" : stage}`)),
      h("b", {}, signed(final ?? semi ?? total)),
    );
  });
  return h(
    "section",
    { class: "venue-main", tabindex: 0, "aria-label": t("championship.standings") },
    h("h2", {}, t("championship.standings")),
    h("ol", { class: "plain venue-standings", "--rows": Math.ceil(rows.length / 2) }, rows),
  );
}

/** @type {(playing: RoundTable[], wholeWall: boolean, onTable: (code: string) => void) => Child} */
function tables(playing, wholeWall, onTable) {
  const few = playing.length <= (wholeWall ? FEW_TABLES_ALONE : FEW_TABLES);
  const size = few ? "few" : playing.length > MANY_TABLES && !wholeWall ? "many" : "";
  const tiles = playing.map(({ code, number, players, hand, hands, empty }) => {
    const [name, far] = [t("championship.table", { number }), `${hand}/${hands}`];
    const state = empty ? t("championship.empty") : t("championship.hand", { number: hand, total: hands });
    const content = [
      h("b", {}, size === "many" ? number : name),
      " ",
      h("small", {}, size === "few" ? state : empty ? "–" : far),
      size === "few" && h("span", {}, listed(players.map(displayName))),
    ];
    const label = size !== "few" && { "aria-label": `${name}, ${state}` };
    return button(content, () => onTable(code), {
      key: code,
      "--done": `${(100 * hand) / hands}%`,
      ...label,
    });
  });
  return h(
    "section",
    { class: "venue-side" },
    h("h2", {}, t("championship.playing")),
    h("div", { class: `venue-tables ${size}` }, tiles),
  );
}

/** @param {Contestant[]} best */
function podium(best) {
  const steps = best.map((one, at) =>
    h("li", { "data-place": at + 1 }, face(one.face), h("b", {}, displayName(one)), h("span", {}, at + 1)),
  );
  return h(
    "section",
    { class: "venue-podium", "aria-label": t("championship.podium") },
    best.length > 0 && h("h2", {}, t("championship.champion_is", { name: displayName(best[0]) })),
    h("ol", { class: "plain" }, steps),
  );
}
