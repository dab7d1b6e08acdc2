// The standings, the tables still playing and the podium: for a projector, and for a phone between tables.

import { button, h } from "../lib/dom.js";
import { displayName, listed, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { ownState, PODIUM, progress, scaling, signed, someNames, titleOf, verdict } from "./wording.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Bulletin, Contestant, RoundTable} from "../lib/wire.js" */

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
  const leaders = news.standings.filter((one) => one.leading);
  const over = news.phase === "over";
  const best = leaders.filter(({ placing }) => over && placing && placing.place <= PODIUM);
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
  const notes = [
    !over && news.champion && h("p", { class: "venue-place" }, verdict(news)),
    news.tied.length > 0 &&
      h("p", { class: "venue-note" }, t("championship.tied", { names: someNames(news.tied) })),
    unscored && h("p", { class: "venue-note" }, t("championship.scoring")),
  ];
  const columns = h(
    "div",
    { class: "venue-columns" },
    invitation && h("div", { class: "on-wall venue-invitation" }, invitation),
    over && podium(news, best),
    entering && news.organiser ? names(news) : standings(news, leaders.slice(best.length)),
    news.tables.length > 0 && tables(news.tables, unscored, onTable),
  );
  return [header, own, notes, columns, controls];
}

/** @type {(news: Bulletin, actions: Child[]) => Child} */
export function ownCard(news, actions) {
  const { you } = news;
  const [state, row] = [news.state && h("p", {}, ownState(news)), h("div", { class: "row" }, actions)];
  if (!you) return [state, actions.some(Boolean) && row];
  const { place, scores = [] } = you.placing ?? {};
  const badges = scores.map(({ round, points }) =>
    h("li", { class: "badge" }, t(`championship.${round}`), " · ", h("b", {}, signed(points))),
  );
  return h(
    "section",
    { class: "panel stack venue-own" },
    h("h2", {}, face(you.face), displayName(you)),
    state,
    you.status === "asking" && !place && h("small", {}, t("championship.if_returning")),
    place && h("p", { class: "venue-place" }, t("championship.your_place", { place })),
    badges.length > 0 && h("ul", { class: "plain row" }, badges),
    scores.map((score) => score.scaled.length > 0 && h("small", {}, scaling(score))),
    row,
  );
}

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

/** @param {Contestant} one */
function tieBreaks({ placing }) {
  const points = placing?.tie_breaks.map(signed) ?? [];
  return points.length > 0 && t("championship.tie_breaks", { points });
}

/** @type {(news: Bulletin, leaders: Contestant[]) => Child} */
function standings(news, leaders) {
  if (!leaders.length) return null;
  const rows = leaders.map((one) => {
    const { place = "–", scored_in = "heats", points = 0, scaled } = one.placing ?? {};
    const labels = [
      one.prospect
        ? t(`championship.${one.prospect}`)
        : scored_in !== "heats" && t(`championship.${scored_in}`),
      one.remark && t(`championship.status_${one.remark}`),
      tieBreaks(one),
    ].filter(Boolean);
    return h(
      "li",
      {
        key: one.id,
        class: one.prospect === "goes_on" && "through",
        "aria-current": one.id === news.you?.id,
      },
      h("span", {}, place),
      face(one.face),
      h("span", { class: one.name.length > LONG_NAME ? "venue-name long" : "venue-name" }, displayName(one)),
      labels.length > 0 && h("small", {}, labels.join(" · ")),
      h("b", {}, signed(points), scaled && "*"),
    );
  });
  return h(
    "section",
    { class: "venue-main", tabindex: 0, "aria-label": t("championship.standings") },
    h("h2", {}, t("championship.standings")),
    h("ol", { class: "plain venue-standings", "--rows": Math.ceil(rows.length / 2) }, rows),
    leaders.some(({ placing }) => placing?.scaled) &&
      h("p", { class: "venue-scaled" }, t("championship.scaled_note")),
  );
}

/** @type {(playing: RoundTable[], wholeWall: boolean, onTable: (code: string) => void) => Child} */
function tables(playing, wholeWall, onTable) {
  const few = playing.length <= (wholeWall ? FEW_TABLES_ALONE : FEW_TABLES);
  const size = few ? "few" : playing.length > MANY_TABLES && !wholeWall ? "many" : "";
  const tiles = playing.map(({ code, number, players, hand: dealt, hands, empty }) => {
    const hand = Math.max(dealt, 1);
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

/** @type {(news: Bulletin, best: Contestant[]) => Child} */
function podium(news, best) {
  const steps = best.map((one) => {
    const place = one.placing?.place;
    return h(
      "li",
      { "data-place": place },
      face(one.face),
      h("b", {}, displayName(one)),
      h("small", {}, tieBreaks(one)),
      h("span", {}, place),
    );
  });
  return h(
    "section",
    { class: "venue-podium", "aria-label": t("championship.podium") },
    h("h2", {}, verdict(news)),
    h("ol", { class: "plain" }, steps),
  );
}
