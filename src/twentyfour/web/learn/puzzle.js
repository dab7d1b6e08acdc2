// One hand worked alone, with no clock: the cards, hints, and then all its answers.

import { announce } from "../lib/announce.js";
import { api, explain } from "../lib/api.js";
import { cardName } from "../lib/cards.js";
import { animate, button, fill, h, loadStyle } from "../lib/dom.js";
import { createEntry } from "../lib/entry.js";
import { icon } from "../lib/icons.js";
import { play } from "../lib/sound.js";
import { work } from "../lib/steps.js";
import { loadAndSay, t } from "../lib/texts.js";
import { answerList, sentence } from "./answers.js";
import { learnerToken } from "./frame.js";
import { hintsFor, WHOLE_ANSWER } from "./hints.js";

await loadStyle("./puzzle.css", import.meta.url);

/** @typedef {{cards: number[], faces: string[], level: number, again: boolean}} Deal */
/**
 * A hand and what has been done with it, which its screen keeps through a reload.
 * @typedef {object} Task
 * @property {Deal} deal
 * @property {{id: string, source: string, ms: number, hints: number, mistakes: number}} tally
 * @property {"unaided" | "helped" | "missed"} [end]
 */

// The server takes no more than these.
const LONGEST_MS = 86_400_000;
const MOST_MISTAKES = 1000;

/**
 * @param {Deal} deal
 * @param {string} source
 * @param {string} id
 * @returns {Task}
 */
export const newTask = (deal, source, id) => ({ deal, tally: { id, source, ms: 0, hints: 0, mistakes: 0 } });

/** @param {Deal} deal */
export const facesOf = (deal) => deal.faces.map((card, at) => ({ card, value: deal.cards[at] }));

/**
 * @param {Task} task changed in place
 * @param {{onChange(): void, next: string, onNext(): unknown}} screen `next` is a button's label
 */
export function createPuzzle(task, { onChange, next, onNext }) {
  const { deal, tally } = task;
  const { cards } = deal;
  const entry = createEntry({ onTaps, onText: (text) => attempt({ move: "answer", text }) });
  const note = h("div", { class: "puzzle-note", role: "status" });
  const actions = h(
    "div",
    { class: "learn-actions" },
    button([icon("help"), t("learn.hint")], () => showHints(true)),
    // The daily five all have one.
    tally.source !== "daily" && button(t("common.no_solution"), () => attempt({ move: "no_solution" })),
    button(t("learn.give_up"), () => attempt({ move: "give_up" })),
  );
  const side = h("div", { class: "puzzle-side" }, entry.steps, entry.controls, actions, note);
  const el = h("div", { class: "puzzle" }, entry.cards, side);
  /** @type {number | null} */
  let lookingSince = document.hidden ? null : performance.now();
  // Counts what the player does, so that a slow reply to something earlier is dropped.
  let turn = 0;
  let judging = false;

  /** @param {string[]} lines */
  function tell(...lines) {
    fill(
      note,
      lines.map((line) => h("p", {}, line)),
    );
  }

  /** Time counts only while the hand is in sight. */
  function countTime() {
    if (task.end) return;
    const now = performance.now();
    tally.ms = Math.min(tally.ms + Math.round(now - (lookingSince ?? now)), LONGEST_MS);
    lookingSince = document.hidden ? null : now;
    onChange();
  }

  /**
   * @param {import("../lib/wire.js").Tap[]} taps
   * @param {boolean} made24
   */
  function onTaps(taps, made24) {
    turn += 1;
    const value = work(cards, taps)?.steps[2]?.[3];
    if (made24) attempt({ move: "answer", taps });
    else if (value) tell(t("learn.not_24", { value: value.replace("-", "−") }));
    else if (tally.hints) showHints(false);
    else tell();
  }

  /** @param {boolean} further */
  async function showHints(further) {
    const asked = ++turn;
    try {
      const { stage, lines } = await hintsFor({ cards, taps: entry.taps() }, tally.hints, further);
      if (asked !== turn) return;
      tally.hints = stage;
      onChange();
      tell(...lines);
    } catch (error) {
      tell(explain(error));
    }
  }

  /** @param {{move: string, text?: string, taps?: unknown}} move */
  async function attempt(move) {
    if (judging) return;
    judging = true;
    turn += 1;
    countTime();
    try {
      const body = { ...tally, cards, ...move };
      const ruling = await api("/api/practice/attempts", { body, token: learnerToken() });
      if (ruling.solution) return finish(ruling);
      if (ruling.mistake) tally.mistakes = Math.min(tally.mistakes + 1, MOST_MISTAKES);
      onChange();
      play("wrong");
      tell(sentence(await loadAndSay(ruling.why)));
    } catch (error) {
      tell(explain(error));
      note.append(button(t("page.try_again"), () => attempt(move)));
    } finally {
      judging = false;
    }
  }

  /** @param {{right: boolean, solution: import("./answers.js").Solution, found: number | null, unsaved: boolean}} ruling */
  function finish({ right, solution, found, unsaved }) {
    if (!right || tally.hints === WHOLE_ANSWER) task.end = "missed";
    else task.end = tally.hints || tally.mistakes ? "helped" : "unaided";
    if (!el.isConnected) return;
    onChange();
    entry.reset();
    entry.enable(false);
    const verdict = t(right ? "learn.right" : solution.answers.length ? "learn.shown" : "common.no_solution");
    const title = h("p", { class: "puzzle-verdict" }, right && icon("check"), verdict);
    const onward = button(next, onNext, { class: "primary big" });
    const answers = answerList(solution, found);
    el.classList.add("over");
    fill(side, title, onward, unsaved && h("p", { role: "alert" }, t("learn.unsaved")), answers);
    onward.focus({ preventScroll: true });
    announce(`${verdict} ${answers.querySelector("h2")?.textContent}`);
    play(right ? "right" : "pass");
    if (right) animate(title, [{ scale: 0.6 }, { scale: 1.1 }, { scale: 1 }], { duration: 320 });
  }

  entry.deal(facesOf(deal));
  announce(t("learn.dealt", { cards: facesOf(deal).map(cardName) }));
  document.addEventListener("visibilitychange", countTime);
  if (tally.hints) showHints(false);
  else if (deal.level === 1) tell(t("learn.how"));

  return {
    el,
    focus: entry.focus,
    destroy() {
      countTime();
      document.removeEventListener("visibilitychange", countTime);
      entry.destroy();
    },
  };
}

/** @typedef {ReturnType<typeof createPuzzle>} Puzzle */
