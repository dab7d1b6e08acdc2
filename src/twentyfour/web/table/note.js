// The lines under the cards: what is going on, and what to do about it.

import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listed, math, sentences, t } from "../lib/texts.js";
import { attempt, brief, choosing, margin, story } from "./wording.js";

/** @import {Own} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */
/** @typedef {[headline: string, ...detail: import("../lib/dom.js").Child[]]} Note */

// The pause before the first layout is too short for a newcomer, so the rules stay on show for a while.
const BRIEFED_LAYOUTS = 3;
const TABLET = matchMedia("(min-width: 700px)");

/** @type {(scene: Scene) => Note} */
function racing(scene) {
  const { game, reader } = scene;
  if (game.outcome) {
    const [first, ...rest] = story(scene);
    return ["", h("p", {}, h("b", { class: "bad" }, first), " ", sentences(...rest))];
  }
  const me = reader === null ? {} : game.players[reader];
  if (me.out) return [t("refusal.sitting_out")];
  if (me.done) return [t("table.called"), t("table.may_still_slap")];
  const fits = scene.mine.length < 3 || TABLET.matches;
  if (game.layout_number <= BRIEFED_LAYOUTS && fits) return ["", brief(scene)];
  return [t("table.make_24"), scene.mine.length > 0 && t("table.slap_when")];
}

/** @type {(scene: Scene, own: Own | undefined) => Note} */
function working(scene, own) {
  const { answer_count: total, layout_number } = scene.game;
  if (!own) return [t("table.make_24"), total !== null && t("table.answers_exist", { count: total })];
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
      ? t(finished ? "table.work_over" : tried ? "table.try_again" : "table.make_24")
      : t("table.found", { count: found.length, total });
  return [scene.reader === null ? `${scene.names[own.seat]}: ${task}` : task, verdict, list, how];
}

/** @param {string[]} found */
const foundList = (found) =>
  h(
    "ol",
    { class: "steps" },
    found.map((answer) => h("li", {}, math(answer))),
  );

/**
 * @param {Scene} scene
 * @param {number | null} active the seat at this screen that has the entry
 * @param {HTMLElement} steps
 * @returns {Note}
 */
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
      if (active !== null && game.taps.length === 3) return [t("table.not_24"), steps];
      const hint = active !== null && h("p", { class: "how" }, t("table.how_to_tap"));
      return [sentences(tell(["table.answers", { player: game.answering }]), margin(scene)), steps, hint];
    }
    case "work":
      return working(scene, you.seats.find((own) => own.seat === active) ?? you.seats.at(-1));
    default:
      return [""];
  }
}

/** @param {HTMLElement} steps the entry's, which it keeps up to date */
export function createNote(steps) {
  // It can scroll, so it must take the focus.
  const el = h("section", { class: "note", tabindex: 0, "aria-label": t("table.status") });
  return {
    el,
    /** @type {(scene: Scene, active: number | null) => void} */
    show(scene, active) {
      const [headline, ...detail] = noteFor(scene, active, steps);
      const lines = detail.map((line) => (typeof line === "string" ? line && h("p", {}, line) : line));
      fill(el, headline && h("p", { class: "headline" }, headline), lines);
      // Its height is fixed, so many words get smaller type.
      el.classList.remove("wordy");
      el.classList.toggle("wordy", el.scrollHeight > el.clientHeight);
    },
  };
}
