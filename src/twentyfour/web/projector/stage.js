// The middle of the projector: the four cards, and under them what is happening.

import { announce } from "../lib/announce.js";
import { cardBack, cardFace } from "../lib/cards.js";
import { fill, h } from "../lib/dom.js";
import { stepList, work } from "../lib/steps.js";
import { math, narrate, t } from "../lib/texts.js";
import { winners } from "./ranking.js";

/** @import {Game, Outcome, Update} from "../lib/wire.js" */
/** @import {Child} from "../lib/dom.js" */

// More answers than this are set smaller, to fit. A layout has 11 at most.
const ROOMY = 6;

export function createStage() {
  const cards = h("div", { class: "wall-cards", role: "group", "aria-label": t("page.layout") });
  const news = h("div", { class: "wall-news" });
  let laid = "";
  return {
    el: h("div", { class: "wall-stage" }, cards, news),
    /** @type {(update: Update, game: Game, names: string[]) => void} */
    show(update, game, names) {
      const faces = game.phase === "result" ? (game.outcome?.cards ?? []) : game.cards;
      if (laid !== JSON.stringify(faces))
        fill(cards, faces.length ? faces.map(cardFace) : [0, 1, 2, 3].map(cardBack));
      laid = JSON.stringify(faces);
      fill(news, happening(update, game, names));
      if (update.events.some(({ kind }) => !["dealt", "called"].includes(kind)))
        announce([...news.children].map((line) => line.textContent).join(" "));
    },
  };
}

/** @type {(text: string) => HTMLElement} */
const headline = (text) => h("p", { class: "wall-headline" }, text);

/** @type {(update: Update, game: Game, names: string[]) => Child[]} */
function happening({ table, you }, game, names) {
  if (game.phase === "over") {
    const warn = game.kind === "work" && table.host === you.member;
    return [...winners(game, names), warn && h("small", { class: "muted" }, t("projector.report_note"))];
  }
  if (table.paused) return [headline(t("projector.paused"))];
  if (table.waiting_for.length) return [headline(t("projector.waiting"))];
  if (game.phase === "work") return progress(game);
  if (game.phase === "answer") return answering(game, names);
  if (game.phase === "race") return racing(game, names);
  if (!game.outcome) return [h("p", {}, t(`formats.${game.rules.format}_brief`))];
  return game.outcome.kind === "worked" ? found(game.outcome, names) : story(game.outcome, names);
}

/**
 * Who has finished is not shown, so that nobody is seen to be the last.
 * @param {Game} game
 */
function progress({ players, answer_count }) {
  const present = players.filter((player) => !player.away || player.done);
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

/** @type {(game: Game, names: string[]) => Child[]} */
function racing({ players, outcome }, names) {
  const count = players.filter((player) => player.done).length;
  return [
    headline(t("projector.race")),
    outcome && h("p", {}, outcome.story.map((line) => narrate(line, names)).join(" · ")),
    count > 0 && h("p", { class: "muted" }, t("projector.called", { count })),
  ];
}

/** @type {(game: Game, names: string[]) => Child[]} */
function answering({ answering: seat, margin, cards, taps }, names) {
  const steps =
    work(
      cards.map((face) => face.value),
      taps,
    )?.steps ?? [];
  return [
    headline(t("projector.answering", { name: names[seat ?? 0] })),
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

/** @type {(outcome: Outcome, names: string[]) => Child[]} */
function found(outcome, names) {
  if (!outcome.answers.length) return story(outcome, names);
  const given = outcome.answers.filter(({ finders }) => finders).sort((a, b) => b.finders - a.finders);
  const missed = outcome.answers.filter(({ finders }) => !finders);
  const rows = given.map(({ answer, finders }) =>
    h("li", {}, h("b", {}, math(answer)), " ", h("small", {}, t("projector.found_by", { count: finders }))),
  );
  const size = outcome.answers.length > ROOMY && given.length > 2 ? "many" : "";
  return [
    headline(narrate(outcome.story[0], names)),
    rows.length > 0 &&
      h("ul", { class: `plain wall-found ${size}`, "aria-label": t("projector.answers") }, rows),
    missed.length > 0 &&
      h(
        "p",
        { class: `wall-missed ${size}` },
        t("projector.missed"),
        missed.map(({ answer }) => h("b", {}, ` ${math(answer)} `)),
      ),
  ];
}
