// A scene in words, the same for the eye and for the ear.

import { decimal, displayName, listed, math, say, sentences, t } from "../lib/texts.js";

/** @import {Scene} from "./scene.js" */

/** @param {Scene} scene */
export const callName = ({ game }) => t(game.solvable ? "common.pass" : "common.no_solution");

/** @param {Scene} scene At a shared screen a touch would not say whose it is. */
export const slapsByTouch = ({ game, mine }) => game.rules.touch_slaps && mine.length === 1;

/** @param {{table: import("../lib/wire.js").TableView}} update */
export const brief = ({ table: { briefing } }) =>
  briefing ? sentences(...[briefing.summary, ...briefing.terms].map(say)) : t("lobby.auto_brief");

/** @param {import("../lib/wire.js").Puzzle} puzzle */
export const task = ([target, count, signs]) =>
  t("table.puzzle", { target, count, signs: [...signs].join(" ") });

/** @type {(scene: Scene, total?: number | null) => string} */
export const layoutTitle = ({ game: { layout_number: number } }, total = null) =>
  t(total && number <= total ? "table.layout_of" : "table.layout", { number, total });

/**
 * The outcome as sentences. The referee speaks in clauses, which join the line before them.
 * @param {Scene} scene
 */
export function story({ game, tell }) {
  /** @type {string[]} */
  const lines = [];
  for (const phrase of game.outcome?.story ?? []) {
    if (phrase[0] === "story.got_it_right" && game.players.length === 1) continue;
    const clause = phrase[0].startsWith("referee.") && lines.length > 0;
    lines.push(clause ? t("table.because", { claim: lines.pop(), why: tell(phrase) }) : tell(phrase));
  }
  return lines.map((line) => line.replaceAll(" = ", "\u00a0=\u00a0"));
}

/**
 * What came of a private try.
 * @param {Scene} scene
 * @param {import("../lib/wire.js").Attempt} tried
 */
export function attempt({ tell, target }, { seat, text, why: [key, params], reason, correct }) {
  const why = tell([key, { ...params, player: seat }]);
  if (!text || reason === "repeated") return why;
  return correct
    ? tell(["story.right", { player: seat, answer: text, target }])
    : t("table.because", { claim: math(text), why });
}

/**
 * How close the race was, if it was.
 * @param {Scene} scene
 */
export function margin({ game }) {
  if (game.margin === null) return "";
  return t("table.margin", { seconds: decimal(game.margin / 1000, game.margin < 10 ? 3 : 2) });
}

/**
 * What a seat that must choose is asked, or what the others are told.
 * @param {Scene} scene
 */
export function choosing({ game, you, tell }) {
  if (game.slaps.length)
    return tell(["table.challenges", { player: game.players.findIndex((each) => each.choosing) }]);
  return t(you.seats.some((own) => own.choices.length) ? "table.pick_card" : "table.others_pick");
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

/**
 * That the game was ended early, and by whom. Empty if it was not.
 * @param {Scene} scene
 */
export function stoppage({ game, table: { stopped_by: by }, you, mine }) {
  if (!game.stopped) return "";
  if (!by) return t("story.stopped");
  return t(by.id === you.member && mine.length === 1 ? "story.stopped_by_you" : "story.stopped_by", {
    name: displayName(by),
  });
}

/** @param {Scene} scene */
export const decided = ({ table }) => table.decided && say(table.decided);

/** @param {Scene} scene */
export function verdict(scene) {
  const { winners, names, tell, reader } = scene;
  if (!winners.length) return stoppage(scene) || t("table.game_over");
  if (winners.length === 1) return tell(["table.wins", { player: winners[0] }]);
  if (winners.length === 2)
    return t("table.share_win", { names: listed(winners.map((seat) => names[seat])) });
  return t(winners.includes(reader ?? -1) ? "table.many_win_you" : "table.many_win", {
    count: winners.length,
  });
}
