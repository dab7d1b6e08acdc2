// What is laid over the cards while they are face down: the brief, a result, a wait, or the end of the game.

import { button, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { math, t } from "../lib/texts.js";
import { ending } from "./ending.js";
import { odds } from "./even.js";
import { outcomeView } from "./outcome.js";
import { brief, holdUp, ownWork, story, task } from "./wording.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Outcome} from "../lib/wire.js" */
/** @import {Room} from "./room.js" */
/** @import {Scene} from "./scene.js" */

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
  const list =
    answers.length > 0 && h("ul", { class: "steps", "aria-label": t("table.all_answers") }, answers);
  // Cards that go to the other side look like a loss, so the winner of the hand is named first.
  const winner =
    right && scene.game.traits.piles ? [scene.tell(["table.wins_hand", { player: outcome.seat }])] : [];
  return outcomeView(right ? "right" : outcome.kind, outcome.cards, [...winner, ...lines], list);
}

/** @type {(scene: Scene, room: Room) => Child[]} */
function waiting(scene, room) {
  const { table, you } = scene;
  const resume = () => room.act({ type: "pause", on: false });
  const missing = you.can.includes("hand_to_bot") ? table.waiting_for : [];
  return [
    h("p", { class: "headline" }, holdUp(scene)),
    table.paused && you.can.includes("pause") && button(t("table.resume"), resume, { class: "primary" }),
    ...missing.map((member) =>
      button(
        t("table.hand_to_bot", { name: scene.memberName(member) }),
        () => room.act({ type: "hand_to_bot", member }),
        { key: member },
      ),
    ),
  ];
}

/** @type {(scene: Scene, onHelp: () => void) => Child[]} */
function briefing(scene, onHelp) {
  return [
    h("h2", {}, t(`formats.${scene.game.rules.format}_name`)),
    !isStandardPuzzle(scene.game.puzzle) && h("p", { class: "headline" }, task(scene.game.puzzle)),
    h("p", {}, brief(scene)),
    odds(scene),
    button([icon("help"), t("table.help")], onHelp),
  ];
}

/** @type {(scene: Scene, room: Room, onHelp: () => void, extras: import("./extras.js").Extras) => Child} */
export function panel(scene, room, onHelp, extras) {
  const { game, table } = scene;
  const between = game.phase === "result" && (game.outcome ? "result" : "brief");
  const kind = game.phase === "over" ? "ending" : scene.held ? "waiting" : between;
  if (!kind) return null;
  const content = {
    ending: () => ending(scene, room, extras.story(scene)),
    waiting: () => waiting(scene, room),
    result: () => game.outcome && result(scene, game.outcome),
    brief: () => briefing(scene, onHelp),
  }[kind]();
  const dealer = kind === between && !scene.clocks.length ? table.dealer : null;
  return h(
    "section",
    {
      key: kind,
      class: "overlay panel",
      "data-fit": kind === "ending" || "grow",
      tabindex: 0,
      "data-panel": kind,
      "aria-label": t(`table.panel_${kind}`),
    },
    content,
    (kind === "result" || kind === "ending") && extras.reactions(scene),
    kind !== "ending" && room.seatOffer(),
    dealer !== null &&
      h("p", { class: "muted" }, t("table.await_dealer", { name: scene.memberName(dealer) })),
  );
}
