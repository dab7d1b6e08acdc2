// A solo is one hand worked alone, with no clock: the cards, hints, and then all its answers.

import { announce } from "../lib/announce.js";
import { call, explain } from "../lib/app.js";
import { cardName } from "../lib/cards.js";
import { STANDARD_PUZZLE, WHOLE_ANSWER } from "../lib/constants.js";
import { confirmed } from "../lib/dialog.js";
import { animate, button, element, focusOn, h, render } from "../lib/dom.js";
import { createEntry } from "../lib/entry.js";
import { icon } from "../lib/icons.js";
import { createLoader } from "../lib/loader.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { play } from "../lib/sound.js";
import { loadAndSay, t } from "../lib/texts.js";
import { answerList, answersTitle, facesOf, sentence } from "./answers.js";
import { draftOf, keepDraft, stopwatch } from "./draft.js";
import { hintLines, nextHint } from "./hints.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {DealtHand, Ruling, Solution, Submission} from "../lib/wire.js" */
/** @typedef {DealtHand & {unsaved?: boolean}} Hand */
/** @typedef {Pick<Submission, "move" | "text" | "taps">} Move */
/**
 * @typedef {object} Ways How a hand is played, where that is not as in practice.
 * @property {(submission: Submission) => Promise<Ruling>} [submit]
 * @property {boolean} [solvable] the hand is known to have an answer, so "No solution" is not offered
 * @property {string} [skip] the label for giving up in a race, which has no hints and asks no question
 * @property {(solution: Solution) => Child} [advice] shown with the answers
 */

/** @param {Submission} body */
const practise = (body) => call("practice_attempt", { body });

/**
 * @param {Hand} hand changed in place, as the app tells of it
 * @param {Ways & {onChange?: () => void, onward?: Child}} screen `onward` is shown with the answers
 */
export function createSolo(hand, { submit = practise, solvable, skip, advice, onChange, onward }) {
  const { id, cards, puzzle, lesson: topic } = hand;
  const [target] = puzzle;
  const entry = createEntry({ onTaps, onTyping, onText: (text) => attempt({ move: "answer", text }) });
  const actions = h(
    "div",
    { class: "learn-actions" },
    !skip && button([icon("help"), t("learn.hint")], () => note.load(furtherHint)),
    !solvable && !topic && button(t("common.no_solution"), () => attempt({ move: "no_solution" })),
    button(skip ?? t("learn.give_up"), giveUp),
  );
  const side = element(h("div", { class: "solo-side" }));
  const el = element(h("div", { class: "solo", "data-cards": cards.length }, entry.cards, side));
  const draft = draftOf(id);
  const watch = stopwatch(Math.max(hand.ms, Number(draft?.ms) || 0));
  const life = new AbortController();
  const { signal } = life;
  /** @type {Move[]} The first is being judged. */
  const moves = [];
  let [typed, hintedFor] = ["", ""];

  /** @type {(ask: () => Promise<() => unknown>) => Promise<() => unknown>} Each gives a way to show its reply. */
  function put(ask) {
    watch.stall(false);
    return ask().catch((error) => {
      watch.stall(true);
      const again = button(t("page.try_again"), () => note.load(ask));
      return () => tell(h("p", {}, explain(error)), again);
    });
  }
  const note = createLoader(put, { onReply: (show) => show(), signal });

  /** @param {Child[]} lines */
  function tell(...lines) {
    // Any other target is easily forgotten.
    const goal = !lines.length && target !== STANDARD_PUZZLE[0] && h("p", {}, t("learn.goal", { target }));
    const status = h("div", { class: "solo-note", role: "status" }, lines, goal);
    render(side, hand.open && [entry.steps, entry.controls, actions], status);
  }

  function save() {
    if (!signal.aborted)
      keepDraft(id, hand.open ? { taps: entry.taps(), text: typed, ms: watch.read() } : null);
  }

  /** @type {(taps: import("../lib/steps.js").Tap[], madeTarget: boolean, complete: boolean) => void} */
  function onTaps(taps, _madeTarget, complete) {
    note.cancel();
    watch.stall(false);
    save();
    if (complete) attempt({ move: "answer", taps });
    else if (hand.hints) note.load(hintsSoFar);
    else tell();
  }

  /**
   * Save what is typed. Typing hides the tapped steps until it is left, and the hints follow what is on show.
   * @param {string} text
   */
  function onTyping(text) {
    typed = text;
    watch.stall(false);
    save();
    queueMicrotask(() => hand.hints && hintedFor !== String(entry.tapsOnShow()) && note.load(hintsSoFar));
  }

  function question() {
    hintedFor = String(entry.tapsOnShow());
    return { id, cards, puzzle, lesson: topic, taps: entry.tapsOnShow(), stage: hand.hints };
  }

  async function hintsSoFar() {
    const hints = await call("practice_hints", { body: question() });
    return () => hand.open && tell(hintLines(hints));
  }

  async function furtherHint() {
    const sure = async () =>
      hand.open && !signal.aborted && confirmed(t("learn.whole_hint_sure"), t("learn.whole_hint"));
    // The first hint says only that there is an answer, which would cost a star and tell nothing new.
    const stage = Math.max(hand.hints, solvable && !topic ? 1 : 0);
    const hints = await watch.during(nextHint({ ...question(), stage }, sure));
    count({ hints: hints.stage, mistakes: 0 });
    return () => {
      if (!hand.open) return;
      tell(hintLines(hints));
      side.lastElementChild?.scrollIntoView({ block: "nearest" });
    };
  }

  /**
   * Take in the app's counts. They go back to it with each answer, in case it could not store them.
   * @param {{hints: number, mistakes: number}} told
   */
  function count({ hints, mistakes }) {
    Object.assign(hand, { hints: Math.max(hand.hints, hints), mistakes: Math.max(hand.mistakes, mistakes) });
    if (!signal.aborted) onChange?.();
  }

  async function giveUp() {
    const costsNothing = skip || hand.hints === WHOLE_ANSWER;
    if (costsNothing || (await confirmed(t("learn.give_up_sure"), t("learn.give_up"))))
      attempt({ move: "give_up" });
  }

  /**
   * Have a move judged. One made while another is being judged waits its turn, unless it is the same again.
   * @param {Move} move
   */
  async function attempt(move) {
    if (moves.some((other) => JSON.stringify(other) === JSON.stringify(move)) || moves.push(move) > 1) return;
    for (; moves.length; moves.shift()) if (hand.open) await note.load(judge.bind(null, moves[0]));
  }

  /** @param {Move} move */
  async function judge(move) {
    const [{ hints, mistakes }, ms] = [hand, watch.read()];
    const ruling = await watch.during(submit({ id, cards, puzzle, ms, hints, mistakes, ...move }));
    const { solution, right, ending, found, unsaved } = ruling;
    // A lost reply, or another tab, had ended it already.
    const settled = right === (move.move === "give_up") && t("learn.settled");
    if (solution) Object.assign(hand, { open: false, right, ending, unsaved, ms });
    count(ruling);
    if (solution && !signal.aborted) {
      play(right ? "right" : "pass");
      showEnd(solution, found, settled || (unsaved && t("learn.unsaved")));
    }
    const why = !solution && ruling.why && sentence(await loadAndSay(ruling.why));
    return () => {
      play("wrong");
      tell(h("p", {}, why), move.taps && h("p", {}, t("learn.undo_advice")));
    };
  }

  /** @type {(solution: Solution, found?: number | null, remark?: string | false) => void} */
  function showEnd(solution, found, remark) {
    entry.reset();
    entry.enable(false);
    note.cancel();
    save();
    const { right, ending } = hand;
    const praise = ending === "missed" ? "learn.solved_with_answer" : "learn.right";
    const verdict = t(right ? praise : solution.answers.length ? "learn.shown" : "common.no_solution");
    const title = element(h("p", { class: "solo-verdict" }, right && icon("check"), verdict));
    el.classList.add("over");
    const alert = remark && h("p", { role: "alert" }, remark);
    render(side, title, onward, alert, advice?.(solution), answerList(solution, target, found));
    focusOn(side, ".primary");
    announce(`${verdict} ${answersTitle(solution.answers, target)}`);
    if (right) animate(title, [{ scale: 0.6 }, { scale: 1.1 }, { scale: 1 }], { duration: 320 });
  }

  /** Fetch the answers to a hand that was ended before a reload, or elsewhere. */
  async function answers() {
    entry.enable(false);
    const solution = await call("practice_solution", { body: { id, cards, puzzle, lesson: topic } });
    return () => showEnd(solution);
  }

  entry.deal(facesOf(hand), puzzle);
  // A last step is an answer, which is given by making it.
  if (draft && hand.open) entry.resume(draft.taps.slice(0, cards.length - 2), draft.text);
  announce(t("learn.dealt", { cards: facesOf(hand).map(cardName) }));
  const isNew = hand.open && !hand.hints && (hand.level === 1 || !isStandardPuzzle(puzzle));
  tell(isNew && h("p", {}, t("learn.how", { target })));
  if (!hand.open) note.load(answers);
  else if (hand.hints) note.load(hintsSoFar);
  document.addEventListener("visibilitychange", save, { signal });
  addEventListener("pagehide", save, { signal });

  return {
    el,
    focus: entry.focus,
    /** Whether an answer is being judged, or the answers are on show. News must not take them away. */
    isEnding: () => moves.length > 0 || !hand.open,
    /** @param {DealtHand} told the same hand, with what has been done in any tab or on any device */
    update({ open, right, ending, ms, ...told }) {
      const hinted = told.hints > hand.hints;
      Object.assign(hand, { open, right, ending, ms });
      count(told);
      if (!open || hinted) note.load(open ? hintsSoFar : answers);
    },
    destroy() {
      save();
      life.abort();
      entry.destroy();
    },
  };
}

/** @typedef {ReturnType<typeof createSolo>} Solo */
