// A solo is one hand worked alone, with no clock: the cards, hints, and then all its answers.

import { announce } from "../lib/announce.js";
import { call, explain } from "../lib/app.js";
import { cardName } from "../lib/cards.js";
import { STANDARD_PUZZLE } from "../lib/constants.js";
import { confirmed } from "../lib/dialog.js";
import { animate, button, element, focusOn, h, render } from "../lib/dom.js";
import { createEntry } from "../lib/entry.js";
import { icon } from "../lib/icons.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { play } from "../lib/sound.js";
import { loadAndSay, t } from "../lib/texts.js";
import { answerList, answersTitle, sentence } from "./answers.js";
import { reveal, solverHints, WHOLE_ANSWER } from "./hints.js";
import { facesOf, stopwatch } from "./task.js";

/** @import {Question, Ruling, Solution, Submission} from "../lib/wire.js" */
/** @typedef {import("./task.js").Task} Task */
/** @typedef {Pick<Submission, "move" | "text" | "taps">} Move */
/**
 * @typedef {object} Screen
 * @property {() => void} onChange the task has changed, and should be kept
 * @property {string} [next] the label of the button that goes on. Without it, the screen shows the end itself.
 * @property {() => unknown} [onNext]
 * @property {(ruling: Ruling) => unknown} [onEnd]
 * @property {(solution: Solution) => import("../lib/dom.js").Child} [advice] shown with the answers
 * @property {(submission: Submission) => Promise<Ruling>} [submit]
 * @property {((position: Question) => Promise<import("./hints.js").Hint[]>) | null} [hints]
 * @property {boolean} [solvable] the hand is known to have an answer, so "No solution" is not offered
 * @property {{label: string, warning: string | null}} [giveUp]
 */

// The server takes no more.
const MOST_MISTAKES = 1000;

/** @param {Submission} body */
const practise = (body) => call("practice_attempt", { body });

/**
 * @param {Task} task changed in place
 * @param {Screen} screen
 */
export function createSolo(task, screen) {
  const { onChange, next, onNext, onEnd, submit = practise, hints = solverHints, solvable } = screen;
  const { label, warning } = screen.giveUp ?? { label: t("learn.give_up"), warning: t("learn.give_up_sure") };
  const { deal, tally } = task;
  // A task kept by the first release has no puzzle.
  const { cards, puzzle = STANDARD_PUZZLE } = deal;
  const [target] = puzzle;
  const entry = createEntry({ onTaps, onTyping, onText: (text) => attempt({ move: "answer", text }) });
  const actions = h(
    "div",
    { class: "learn-actions" },
    hints && button([icon("help"), t("learn.hint")], () => showHints(true)),
    !solvable && button(t("common.no_solution"), () => attempt({ move: "no_solution" })),
    button(label, giveUp),
  );
  const side = element(h("div", { class: "solo-side" }));
  const el = element(h("div", { class: "solo", "data-cards": cards.length }, entry.cards, side));
  const watch = stopwatch(task, onChange);
  // Counts what the player does, so that a slow reply to something earlier is dropped.
  let turn = 0;
  /** @type {Move[]} The first is being judged. */
  const moves = [];
  let hintedFor = "";
  let gone = false;

  /** @param {import("../lib/dom.js").Child[]} lines */
  function tell(...lines) {
    if (task.end) return;
    // Any other target is easily forgotten.
    if (!lines.length && target !== STANDARD_PUZZLE[0]) lines.push(t("learn.goal", { target }));
    const note = lines.map((line) => (typeof line === "string" ? h("p", {}, line) : line));
    const status = h("div", { class: "solo-note", role: "status" }, note);
    render(side, entry.steps, entry.controls, actions, status);
  }

  /** @type {(error: unknown, again: () => unknown) => void} */
  const tellFailure = (error, again) => tell(explain(error), button(t("page.try_again"), again));

  /** @type {(taps: import("../lib/steps.js").Tap[], madeTarget: boolean, complete: boolean) => void} */
  function onTaps(taps, _madeTarget, complete) {
    turn += 1;
    watch.stall(false);
    if (complete) attempt({ move: "answer", taps });
    else if (tally.hints) showHints(false);
    else tell();
  }

  /** Typing hides the tapped steps, and going back shows them again. The hints follow what is on show. */
  function onTyping() {
    watch.stall(false);
    queueMicrotask(() => tally.hints && hintedFor !== String(entry.tapsOnShow()) && showHints(false));
  }

  /** @param {boolean} further */
  async function showHints(further) {
    if (!hints || task.end) return;
    const [asked, taps] = [++turn, entry.tapsOnShow()];
    hintedFor = String(taps);
    try {
      const asking = hints({ cards, taps, puzzle });
      const { stage, lines } = reveal(await (further ? watch.during(asking) : asking), tally.hints, further);
      if (asked !== turn) return;
      const givesAway = stage === WHOLE_ANSWER && tally.hints < stage;
      if (givesAway && !(await confirmed(t("learn.whole_hint_sure"), t("learn.whole_hint")))) return;
      tally.hints = Math.max(tally.hints, stage);
      onChange();
      tell(...lines);
      if (further) side.lastElementChild?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (asked === turn) tellFailure(error, () => showHints(further));
    }
  }

  async function giveUp() {
    const costsNothing = !warning || tally.hints === WHOLE_ANSWER;
    if (costsNothing || (await confirmed(warning, label))) attempt({ move: "give_up" });
  }

  /**
   * One made while another is being judged waits its turn, unless it is the same again.
   * @param {Move} move
   */
  async function attempt(move) {
    if (gone || task.end || moves.some((other) => JSON.stringify(other) === JSON.stringify(move))) return;
    if (moves.push(move) > 1) return;
    for (; moves.length; moves.shift()) if (!task.end) await judge(moves[0]);
  }

  /** @param {Move} move */
  async function judge(move) {
    const asked = ++turn;
    try {
      watch.stall(false);
      const ruling = await watch.during(submit({ ...tally, cards, puzzle, ...move }));
      if (ruling.solution) return finish(ruling, ruling.solution, move);
      if (ruling.mistake) tally.mistakes = Math.min(tally.mistakes + 1, MOST_MISTAKES);
      onChange();
      const why = ruling.why && sentence(await loadAndSay(ruling.why));
      if (asked !== turn || gone) return;
      play("wrong");
      tell(why, move.taps && t("learn.undo_advice"));
    } catch (error) {
      watch.stall(true);
      tellFailure(error, () => attempt(move));
    }
  }

  /** @type {(ruling: Ruling, solution: Solution, move: Move) => void} */
  function finish(ruling, solution, { move }) {
    const { right, ending, found, unsaved } = ruling;
    Object.assign(task, { end: ending ?? "missed", right, unsaved });
    onChange();
    if (gone) return;
    play(right ? "right" : "pass");
    // A lost reply, or another tab, had ended it already.
    const settled = right === (move === "give_up");
    showEnd(solution, found, settled ? t("learn.settled") : unsaved && t("learn.unsaved"));
    onEnd?.(ruling);
  }

  /** @type {(solution: Solution, found?: number | null, remark?: string | false) => void} */
  function showEnd(solution, found, remark) {
    entry.reset();
    entry.enable(false);
    if (!next || !onNext) return;
    const { right, end } = task;
    const praise = end === "missed" ? "learn.solved_with_answer" : "learn.right";
    const verdict = t(right ? praise : solution.answers.length ? "learn.shown" : "common.no_solution");
    const title = element(h("p", { class: "solo-verdict" }, right && icon("check"), verdict));
    const onward = button(next, onNext, { class: "primary big" });
    el.classList.add("over");
    render(
      side,
      title,
      onward,
      remark && h("p", { role: "alert" }, remark),
      screen.advice?.(solution),
      answerList(solution, target, found),
    );
    focusOn(side, ".primary");
    announce(`${verdict} ${answersTitle(solution.answers, target)}`);
    if (right) animate(title, [{ scale: 0.6 }, { scale: 1.1 }, { scale: 1 }], { duration: 320 });
  }

  /** For a hand that was over before a reload. */
  async function showEndAgain() {
    entry.enable(false);
    try {
      showEnd(await call("practice_solution", { body: { cards, puzzle } }));
    } catch (error) {
      render(side, h("p", { role: "alert" }, explain(error)), button(t("page.try_again"), showEndAgain));
    }
  }

  entry.deal(facesOf(deal), puzzle);
  announce(t("learn.dealt", { cards: facesOf(deal).map(cardName) }));
  tell(!tally.hints && (deal.level === 1 || !isStandardPuzzle(puzzle)) && t("learn.how", { target }));
  if (task.end) showEndAgain();
  else if (tally.hints) showHints(false);

  return {
    el,
    focus: entry.focus,
    destroy() {
      if (gone) return;
      gone = true;
      watch.stop();
      entry.destroy();
    },
  };
}

/** @typedef {ReturnType<typeof createSolo>} Solo */
