// The middle of the projector: the cards, and under them what is happening.

import { cardBack, cardFace } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { stepList, work } from "../lib/steps.js";
import { math, narrate, t } from "../lib/texts.js";
import { brief } from "../table/wording.js";
import { winners } from "./ranking.js";

/** @import {Outcome, View} from "../lib/wire.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Scene} from "../table/scene.js" */
/** @typedef {[label: string, onPress: () => unknown] | false} Press */
/**
 * What the class is doing together, in place of the usual cards and news; and what a remote's two keys do in it.
 * @typedef {{cards?: Child, news: Child, next?: Press, back?: Press}} Act
 */

/** @type {(scene: Scene, told: Child, act?: Act) => Child} */
export function stage(scene, told, act) {
  const { game } = scene;
  const faces = game.phase === "result" ? (game.outcome?.cards ?? []) : game.cards;
  const cards = h(
    "div",
    {
      key: faces.map((face) => face.card).join(),
      class: "wall-cards",
      "--cards": game.puzzle[1],
      role: "group",
      "aria-label": t("page.layout"),
    },
    faces.length ? faces.map(cardFace) : Array.from({ length: game.puzzle[1] }, () => cardBack()),
  );
  return h(
    "div",
    { class: "wall-stage", "data-fit": true },
    act?.cards ?? cards,
    h("div", { class: "wall-news" }, told, act?.news ?? happening(scene)),
  );
}

/** @type {(text: string) => Child} */
const headline = (text) => h("p", { class: "wall-headline" }, text);

/** @type {(scene: Scene) => Child[]} */
function happening(scene) {
  const { table, you, game, names } = scene;
  if (game.phase === "over") {
    const warn = game.traits.private && table.host === you.member;
    return [...winners(scene), warn && h("small", { class: "muted" }, t("projector.report_note"))];
  }
  if (table.paused) return [headline(t("projector.paused"))];
  if (table.waiting_for.length) return [headline(t("projector.waiting"))];
  if (game.phase === "work") return progress(game);
  if (game.phase === "answer") return answering(scene);
  if (game.phase === "race") return racing(game, names);
  if (!game.outcome) return [h("p", {}, brief(scene))];
  return story(game.outcome, names);
}

/**
 * How many have finished. Who they are is not shown, so that nobody is seen to be the last.
 * @param {View} game
 */
function progress({ players, answer_count }) {
  const present = players.filter((player) => !player.gone && (!player.away || player.done));
  const count = present.filter((player) => player.done).length;
  const tally = { count, total: present.length };
  const dots = present.map((_, at) => h("span", { class: at < count && "done" }));
  return [
    answer_count !== null && headline(t("projector.to_find", { count: answer_count })),
    answer_count === null
      ? headline(t("projector.answered", tally))
      : h("p", {}, t("projector.finished", tally)),
    h("div", { class: "wall-dots", "aria-hidden": true, "--count": present.length }, dots),
  ];
}

/** @type {(game: View, names: string[]) => Child[]} */
function racing({ players, outcome, puzzle, solvable }, names) {
  const count = players.filter((player) => player.done).length;
  return [
    headline(t("projector.race", { target: puzzle[0] })),
    outcome && h("p", {}, outcome.story.map((line) => narrate(line, names)).join(" · ")),
    count > 0 && h("p", { class: "muted" }, t(solvable ? "projector.passed" : "projector.called", { count })),
  ];
}

/** @type {(scene: Scene) => Child[]} */
function answering({ game: { answering: seat, margin, cards, taps }, names, typed }) {
  const steps =
    work(
      cards.map((face) => face.value),
      taps,
    )?.steps ?? [];
  const who = headline(t("projector.answering", { name: names[seat ?? 0] }));
  if (typed) return [who, h("p", { class: "wall-headline typed-so-far" }, math(typed))];
  return [
    who,
    steps.length
      ? stepList(steps)
      : margin !== null && h("p", { class: "muted" }, t("projector.margin", { ms: margin })),
  ];
}

/** @type {(outcome: Outcome, names: string[]) => Child[]} */
function story(outcome, names) {
  return outcome.story.map((line, at) =>
    at
      ? h("p", { class: line[0].startsWith("referee.") && "wall-reason" }, narrate(line, names))
      : headline(narrate(line, names)),
  );
}
