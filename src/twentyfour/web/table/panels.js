// What is laid over the cards while they are face down: the brief, a result, a wait, or the end of the game.

import { cardRow } from "../lib/cards.js";
import { button, fill, h, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { math, sentences, t } from "../lib/texts.js";
import { houseRules } from "./help.js";
import { standings } from "./standings.js";
import { brief, holdUp, ownWork, story, verdict } from "./wording.js";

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
  const alone = scene.game.players.length === 1;
  // Where every answer is listed, the story need not give one.
  const told = outcome.answers.length ? story(scene).slice(0, alone ? 0 : 1) : story(scene);
  const lines = personal ? [ownWork(scene, personal), ...told] : told;
  /** @param {number} count */
  const foundBy = (count) => (alone ? [icon("check"), t("table.you")] : t("table.finders", { count }));
  const answers = outcome.answers.map(({ answer, finders }) =>
    h("li", {}, math(answer), finders > 0 && h("small", { class: "badge gold" }, foundBy(finders))),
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
    lines.map((line, at) => h("p", { class: !at && "headline" }, line)),
    answers.length > 0 && h("ul", { class: "steps", "aria-label": t("table.all_answers") }, answers),
  );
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
  const lastWord = game.kind === "piles" && sentences(...story(scene));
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

/** @type {(scene: Scene, onHelp: () => void) => import("../lib/dom.js").Child[]} */
function briefing(scene, onHelp) {
  const badges = houseRules(scene).map((name) => h("span", { class: "badge gold" }, t(`lobby.${name}`)));
  return [
    h("h2", {}, t(`formats.${scene.game.rules.format}_name`)),
    h("p", {}, brief(scene)),
    badges.length > 0 && h("p", { class: "row" }, badges),
    button([icon("help"), t("table.read_rules")], onHelp),
  ];
}

/**
 * @param {Room} room
 * @param {() => void} onHelp
 */
export function createPanel(room, onHelp) {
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
    if (kind === "ending") fill(el, ending(scene, room));
    else if (kind === "waiting") fill(el, waiting(scene, room));
    else if (kind && game.outcome) fill(el, result(scene, game.outcome));
    else fill(el, kind && briefing(scene, onHelp));
    if (kind === between && !scene.clocks.length && table.dealer !== null)
      el.append(
        h("p", { class: "muted" }, t("table.await_dealer", { name: scene.memberName(table.dealer) })),
      );
  }

  return { el, show };
}
