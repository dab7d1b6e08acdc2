// What is laid over the cards while they are face down: the brief, a result, a wait, or the end of the game.

import { cardRow } from "../lib/cards.js";
import { button, fill, h, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listed, math, t } from "../lib/texts.js";

import { standings } from "./rivals.js";
import { attempt, story } from "./scene.js";

/** @import {Outcome, Room} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

const EMBLEM = [
  { card: "2S", value: 2 },
  { card: "4H", value: 4 },
];

/**
 * What happened to a layout, and why.
 * @param {Scene} scene
 * @param {Outcome} outcome
 */
export function result(scene, outcome) {
  const own = scene.reader === null ? null : scene.you.seats[0];
  const personal = outcome.kind === "worked" && own?.tried && own.tried.reason !== "gave_up" ? own : null;
  const right = outcome.kind === "right" || Boolean(personal?.found.length || personal?.tried?.correct);
  const [first, ...rest] = outcome.answers.length ? story(scene).slice(0, 1) : story(scene);
  const answers = outcome.answers.map(({ answer, finders }) =>
    h(
      "li",
      {},
      math(answer),
      finders > 0 && h("small", { class: "badge" }, t("table.finders", { count: finders })),
    ),
  );
  const sign = right ? "check" : outcome.kind === "wrong" && "close";
  return h(
    "div",
    { class: "outcome", "data-kind": right ? "right" : outcome.kind },
    h(
      "div",
      { class: "outcome-cards" },
      cardRow(outcome.cards),
      sign && h("span", { class: "stamp" }, icon(sign)),
    ),
    personal && h("p", { class: "headline" }, ownWork(scene, personal)),
    h("p", { class: !personal && "headline" }, first),
    rest.map((line) => h("p", {}, line)),
    answers.length > 0 && h("ul", { class: "steps", "aria-label": t("table.all_answers") }, answers),
  );
}

/** @type {(scene: Scene, own: import("../lib/wire.js").Own) => string} */
export function ownWork(scene, { found, tried }) {
  if (found.length) return t("table.you_found", { answers: found.map(math) });
  return tried ? attempt(scene, tried) : "";
}

/** @param {Scene} scene */
export function holdUp({ table, memberName }) {
  return table.paused
    ? t("refusal.paused")
    : t("table.waiting_for", { names: table.waiting_for.map(memberName) });
}

/** @param {Scene} scene */
export function verdict({ game, names, tell, reader }) {
  const { winners, players, kind } = game;
  // Alone, or with no points at all, there is nobody to have beaten.
  const contest = players.length > 1 && (kind === "piles" || players.some((player) => player.points));
  if (!winners.length || !contest) return t("table.game_over");
  if (winners.length === 1) return tell(["table.wins", { player: winners[0] }]);
  if (winners.length === 2)
    return t("table.share_win", { names: listed(winners.map((seat) => names[seat])) });
  return t(winners.includes(reader ?? -1) ? "table.many_win_you" : "table.many_win", {
    count: winners.length,
  });
}

/** @type {(scene: Scene, room: Room) => import("../lib/dom.js").Child[]} */
function waiting(scene, room) {
  const { table, you } = scene;
  const resume = () => room.act({ type: "pause", on: false });
  const missing = you.can.includes("hand_to_bot") ? table.waiting_for : [];
  return [
    h("p", { class: "headline" }, holdUp(scene)),
    table.paused && you.can.includes("pause") && button(t("table.resume"), resume, { class: "primary" }),
    ...missing.map((member) =>
      button(t("table.hand_to_bot", { name: scene.memberName(member) }), () =>
        room.act({ type: "hand_to_bot", member }),
      ),
    ),
  ];
}

/** @type {(scene: Scene, room: Room) => import("../lib/dom.js").Child[]} */
function ending(scene, room) {
  const { table, you, game } = scene;
  const watching = table.members.find((member) => member.id === you.member)?.watching;
  /** @type {(type: string, label: string, style?: string, more?: object) => HTMLElement | false} */
  const offer = (type, label, style, more) =>
    you.can.includes(type) && button(t(label), () => room.act({ type, ...more }), { class: style });
  const review = `/t/${table.code}/review?game=${table.game_number}`;
  const lastWord = game.kind === "piles" && story(scene).join(" ");
  return [
    h("div", { class: "emblem", "aria-hidden": true }, cardRow(EMBLEM)),
    h("h2", {}, verdict(scene)),
    h(
      "div",
      { class: "ending-detail", tabindex: 0, role: "group", "aria-label": t("table.standings") },
      standings(scene),
      lastWord && h("p", { class: "muted" }, lastWord),
    ),
    h(
      "div",
      { class: "ending-actions" },
      offer("start", "table.rematch", "primary big") || h("p", { class: "muted" }, t("table.await_host")),
      watching && offer("watch", "table.take_seat", "primary", { on: false }),
      h("a", { class: "button", href: review }, t("table.review")),
      offer("lobby", "table.to_lobby"),
    ),
  ];
}

/** @param {Room} room */
export function createPanel(room) {
  const el = h("section", { class: "overlay panel", tabindex: 0, hidden: true });
  let drawn = "";

  /** @param {Scene} scene */
  function show(scene) {
    const { game, table, you, names } = scene;
    const between = game.phase === "result" && (game.outcome ? "result" : "brief");
    const kind = game.phase === "over" ? "ending" : scene.held ? "waiting" : between;
    // Drawn again only when it would differ, so that the focus and the scrolling stay put.
    const about =
      kind === "result"
        ? scene.clocks.length
        : [names, you.can, table.waiting_for, table.paused, scene.ranked];
    const key = JSON.stringify([
      kind,
      scene.raceKey,
      about,
      kind === "ending" && table.members.find((m) => m.id === you.member),
    ]);
    if (key === drawn) return;
    drawn = key;
    set(el, { hidden: !kind, "data-panel": kind, "aria-label": kind && t(`table.panel_${kind}`) });
    const { format } = game.rules;
    if (kind === "ending") fill(el, ending(scene, room));
    else if (kind === "waiting") fill(el, waiting(scene, room));
    else if (kind && game.outcome) fill(el, result(scene, game.outcome));
    else if (kind)
      fill(el, h("h2", {}, t(`formats.${format}_name`)), h("p", {}, t(`formats.${format}_brief`)));
    else fill(el);
    if (kind === between && !scene.clocks.length && table.dealer !== null)
      el.append(
        h("p", { class: "muted" }, t("table.await_dealer", { name: scene.memberName(table.dealer) })),
      );
  }

  return { el, show };
}
