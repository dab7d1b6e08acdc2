// For real cards on a real table: pick them, then see answers, take a hint or check an answer.

import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { cardFace, cardName, facesFor, RANKS } from "../lib/cards.js";
import { STANDARD_PUZZLE } from "../lib/constants.js";
import { button, element, focusOn, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { checkbox, VERBATIM } from "../lib/form.js";
import { icon } from "../lib/icons.js";
import { createLoader } from "../lib/loader.js";
import { replacePlace } from "../lib/navigation.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { loadAndSay, rankLetter, t } from "../lib/texts.js";
import { marked } from "../lib/typing.js";
import { describePuzzle, puzzleChoice, readPuzzle } from "../widgets/puzzle-choice.js";
import { answerList, sentence } from "./answers.js";
import { heading, otherScreens } from "./frame.js";
import { hintLines, nextHint } from "./hints.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {{answer: Child, reached?: number}} Reply A hint says which stage it has reached. */

export const needs = {
  styles: ["learn/learn", "widgets/choice", "learn/solver"],
  texts: ["learn", "solver", "worksheet"],
};

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export function mount(root, { query }) {
  const given = (query.get("hand") ?? "").split(",").map(Number);
  let puzzle = readPuzzle(query.get("puzzle")) ?? STANDARD_PUZZLE;
  const size = () => puzzle[1];
  let ranks = given.length <= size() && given.every((rank) => RANKS.includes(rank)) ? given : [];
  let stage = 0;
  let handsPicked = 0;
  let courtsTen = query.has("tens");
  /** @type {Child} */
  let reply;
  const field = element(h("input", { ...VERBATIM, required: true, oninput: forget }));

  const faces = () => facesFor(ranks, courtsTen);
  const cards = () => faces().map((face) => face.value);

  /** @param {number[]} next */
  function pick(next, tens = courtsTen) {
    // With all the cards out, another starts the next hand.
    [ranks, courtsTen, stage] = [next.length > size() ? next.slice(size()) : next, tens, 0];
    if (ranks.length === size()) handsPicked += 1;
    const asked = !isStandardPuzzle(puzzle) && `puzzle=${encodeURIComponent(String(puzzle))}`;
    const search = [ranks.length && `hand=${ranks}`, courtsTen && "tens", asked].filter(Boolean).join("&");
    replacePlace(search ? `/solver?${search}` : "/solver");
    announce(ranks.length ? t("learn.dealt", { cards: faces().map(cardName) }) : t("learn.pick"));
    field.value = "";
    forget();
  }

  /** @param {import("../lib/wire.js").Puzzle} next */
  function setPuzzle(next) {
    puzzle = next;
    pick(ranks.slice(0, size()));
  }

  /** Drop the reply, which is no longer about what is on show. */
  function forget() {
    reply = null;
    asking.cancel();
    draw();
  }

  /** @param {number} place */
  function takeAway(place) {
    const rank = ranks[place];
    pick(ranks.filter((_, at) => at !== place));
    focusOn(root, `.solver-keys > :nth-child(${rank})`);
  }

  function picker() {
    const slots = Array.from({ length: size() }, (_, place) => {
      const face = faces().at(place);
      if (!face) return h("span", { class: "solver-slot" });
      const label = h("span", { class: "visually-hidden" }, t("learn.take_away"));
      return button([label, cardFace(face)], () => takeAway(place), { key: `${place} of ${ranks.length}` });
    });
    // A double tap on a hand's last card must not start the next hand.
    const means = { "data-means": `hand ${handsPicked}` };
    return h(
      "div",
      { class: "panel felt stack" },
      h(
        "div",
        { class: "solver-cards", "--cards": size(), role: "group", "aria-label": t("page.layout") },
        slots,
      ),
      h(
        "div",
        { class: "solver-keys", role: "group", "aria-label": t("learn.pick") },
        RANKS.map((rank) => button(rankLetter(rank), () => pick([...ranks, rank]), means)),
        button(t("learn.clear"), () => pick([]), { class: "solver-clear", "aria-disabled": !ranks.length }),
      ),
      checkbox(t("worksheet.courts_ten"), courtsTen, (on) => pick(ranks, on)),
    );
  }

  const questions = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "learn-actions" },
      button(t("learn.show_answers"), () => ask(answers), { class: "primary" }),
      button([icon("help"), t("learn.hint")], () => ask(hint)),
    ),
    h(
      "form",
      { class: "solver-check", onsubmit: onSubmit },
      h("label", { class: "field" }, t("learn.check_label"), field),
      h("button", {}, t("learn.check")),
    ),
  );

  function draw() {
    const side = h(
      "div",
      { class: "stack" },
      ranks.length < size() ? h("p", { class: "muted" }, t("learn.solver_about")) : questions,
      h("div", { class: "stack solver-reply" }, reply),
      h("div", { class: "panel" }, puzzleChoice(puzzle, setPuzzle)),
    );
    const columns = h("div", { class: "learn-columns" }, picker(), side);
    const goal = !isStandardPuzzle(puzzle) && h("span", { class: "badge gold" }, describePuzzle(puzzle));
    const title = h("header", { class: "row" }, heading("solver"), goal);
    render(root, h("div", { class: "page stack" }, title, columns, otherScreens("solver")));
  }

  /** @type {(question: () => Promise<Reply>) => Promise<Reply>} */
  const put = (question) => question().catch((error) => ({ answer: failure(error, () => ask(question)) }));
  const asking = createLoader(put, { onReply: showReply });
  const ask = asking.load;

  /** @param {Reply} given */
  function showReply({ answer, reached = stage }) {
    [reply, stage] = [answer, reached];
    draw();
    const shown = /** @type {Element} */ (root.querySelector(".solver-reply > *"));
    announce((shown.querySelector("h2, [role=alert]") ?? shown).textContent ?? "");
    (shown.querySelector("li") ?? shown).scrollIntoView({ block: "nearest" });
  }

  async function answers() {
    const solution = await call("practice_solution", { body: { cards: cards(), puzzle } });
    return { answer: answerList(solution, puzzle[0]) };
  }

  async function hint() {
    const hints = await nextHint({ cards: cards(), puzzle, stage });
    return { answer: h("div", { class: "panel" }, hintLines(hints)), reached: hints.stage };
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const body = { cards: cards(), answer: field.value, courts_ten: courtsTen, puzzle };
    ask(async () => {
      const { correct, why, position } = await call("check_answer", { body });
      const answer = h(
        "p",
        { class: `panel row ${correct ? "good" : "bad"}` },
        icon(correct ? "check" : "close"),
        h("b", {}, correct ? t("learn.right") : sentence(await loadAndSay(why))),
        position !== null && marked(body.answer, position),
      );
      return { answer };
    });
  }

  draw();
  if (ranks.length === size() && query.has("answers")) ask(answers);
}
