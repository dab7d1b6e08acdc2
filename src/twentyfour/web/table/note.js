// The lines under the cards: what is going on, and what to do about it.

import { button, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { listed, math, say, sentences, t } from "../lib/texts.js";
import { headStart } from "./even.js";
import { listening } from "./spoken.js";
import { tabletSign } from "./teams.js";
import { buildUp } from "./track.js";
import { attempt, brief, choosing, margin, slapsByTouch, story } from "./wording.js";

/** @import {Own} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */
/** @typedef {[headline: string, ...detail: import("../lib/dom.js").Child[]]} Note */

// The pause before the first layout is too short for a newcomer, so what to do stays on show for a while.
// The terms would not fit at a size that can be read.
const BRIEFED_LAYOUTS = 3;
const TABLET = matchMedia("(min-width: 700px)");

/** @param {Scene} scene */
const make = ({ target }) => t("table.make", { target });

/** @param {Scene} scene */
const hasHints = ({ you }) => you.seats.some((own) => own.can.includes("hint") || own.hints.length > 0);

/** @type {(scene: Scene) => Note} */
function racing(scene) {
  const { game, reader } = scene;
  if (game.outcome) {
    const [first, ...rest] = story(scene);
    return ["", h("p", {}, h("b", { class: "bad" }, first), " ", sentences(...rest))];
  }
  const me = reader === null ? {} : game.players[reader];
  if (me.out) return [t("refusal.sitting_out")];
  if (me.done) return [t(game.solvable ? "story.passed_you" : "table.called"), t("table.may_still_slap")];
  if (headStart(scene)) return [headStart(scene), me.held && t("even.ready")];
  if (hasHints(scene)) return [""];
  const closing = buildUp(scene);
  if (closing) return [t(closing), make(scene)];
  const fits = scene.mine.length < 3 || TABLET.matches;
  const touch = slapsByTouch(scene) && !game.rules.spoken && t("table.touch_when");
  const summary = scene.table.briefing?.summary;
  if (game.layout_number <= BRIEFED_LAYOUTS && fits && summary)
    return [isStandardPuzzle(game.puzzle) ? touch || "" : make(scene), say(summary)];
  return [make(scene), touch || (scene.mine.length > 0 && t("table.slap_when"))];
}

/** @type {(scene: Scene, own: Own | undefined) => Note} */
function working(scene, own) {
  const { answer_count: total, layout_number } = scene.game;
  if (!own) return [make(scene), total !== null && t("table.answers_exist", { count: total })];
  const { tried, found } = own;
  const finished = !own.can.length;
  const verdict =
    tried &&
    !(tried.correct && total !== null) &&
    tried.reason !== "gave_up" &&
    h(
      "p",
      { class: tried.correct && "headline good" },
      tried.correct && icon("check"),
      attempt(scene, tried),
    );
  if (verdict && finished) return ["", verdict, t("table.work_over")];
  const how = !tried && sentences(t("table.how_to_tap"), layout_number === 1 && brief(scene));
  const list = total !== null && found.length > 0 && foundList(found);
  const task =
    total === null
      ? t(finished ? "table.work_over" : tried ? "table.try_again" : "table.make", { target: scene.target })
      : t("table.found", { target: scene.target, count: found.length, total });
  return [
    scene.reader === null ? t("table.named", { name: scene.names[own.seat], text: task }) : task,
    verdict,
    list,
    how,
  ];
}

/** @param {string[]} found */
const foundList = (found) =>
  h(
    "ol",
    { class: "steps" },
    found.map((answer) => h("li", {}, math(answer))),
  );

/** @type {(scene: Scene, active: number | null, steps: HTMLElement) => Note} */
function noteFor(scene, active, steps) {
  const { game, you, tell } = scene;
  if (scene.held) return [""];
  switch (game.phase) {
    case "race":
      return racing(scene);
    case "follow": {
      const slappers = listed(game.slaps.map(([seat]) => scene.names[seat]));
      const may = you.seats.some((own) => own.can.includes("slap"));
      return [
        t("table.have_slapped", { names: slappers }),
        t(may ? "table.follow" : "table.await_followers"),
      ];
    }
    case "choose":
      return [choosing(scene), game.slaps.length ? margin(scene) : sentences(...story(scene))];
    case "answer": {
      if (game.aloud) return [...listening(scene), margin(scene)];
      if (active !== null && game.taps.length === game.cards.length - 1)
        return [t("table.not_target", { target: scene.target }), steps];
      const how = isStandardPuzzle(game.puzzle) ? t("table.how_to_tap") : make(scene);
      const hint = active !== null && !hasHints(scene) && h("p", { class: "how" }, how);
      const who = tell(["table.answers", { player: game.answering }]);
      const typed = active === null && scene.typed && h("p", { class: "typed-so-far" }, math(scene.typed));
      return [sentences(who, margin(scene)), typed || steps, hint];
    }
    case "work":
      return working(scene, you.seats.find((own) => own.seat === active) ?? you.seats.at(-1));
    default:
      return [""];
  }
}

/** @type {(scene: Scene, room: import("./room.js").Room) => import("../lib/dom.js").Child} */
function hints({ you, game }, room) {
  const [own] = you.seats;
  const offered = own.can.includes("hint");
  const take = () =>
    room.unanswered().some(({ type }) => type === "hint") || room.act({ type: "hint", race: game.race });
  // A double tap is not to take both hints.
  const ask = offered && button(t("table.hint"), take, { "data-means": `hint ${own.hints.length}` });
  return h("div", { key: "hints", class: "table-hints" }, h("b", {}, sentences(...own.hints.map(say))), ask);
}

/**
 * @param {Scene} scene
 * @param {import("./room.js").Room} room
 * @param {number | null} active the seat at this screen that has the entry
 * @param {HTMLElement} steps the entry's, which it keeps up to date
 * @param {import("../lib/dom.js").Child} [picks] whom a seat at this screen may challenge
 */
export function note(scene, room, active, steps, picks) {
  const [headline, ...detail] = picks ? ["", picks] : noteFor(scene, active, steps);
  return h(
    "section",
    // It can scroll, so it must take the focus.
    { class: "note", "data-fit": "grow", tabindex: 0, "aria-label": t("table.status") },
    tabletSign(scene),
    hasHints(scene) && hints(scene, room),
    headline && h("p", { class: "headline" }, headline),
    detail.map((line) => (typeof line === "string" ? line && h("p", {}, line) : line)),
  );
}
