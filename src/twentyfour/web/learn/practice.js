// Practice: one hand after another, at the player's level or at one that they choose.

import { toast } from "../lib/announce.js";
import { AppError, call } from "../lib/app.js";
import { STANDARD_PUZZLE } from "../lib/constants.js";
import { button, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { link, replacePlace } from "../lib/navigation.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { keep, kept, randomHex } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { readPuzzle } from "../widgets/puzzle-choice.js";
import { heading, lessonPlace, otherScreens } from "./frame.js";
import { askSettings, keepSettings, settings } from "./settings.js";
import { createSolo } from "./solo.js";
import { catchUp, isTask, newTask } from "./task.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {import("./task.js").Task} Task */

export const needs = {
  styles: ["learn/learn", "learn/solo", "widgets/choice"],
  texts: ["learn", "solver", "worksheet"],
};

/**
 * A hand that the player chose is kept apart, so that the dealt one is still there afterwards.
 * @param {Task} task
 */
const keyOf = ({ tally }) => (tally.source === "chosen" ? "own.chosen" : "practice");

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  /** @type {Task | undefined} */
  let task;
  /** @type {import("./solo.js").Solo | undefined} */
  let solo;
  /** @type {Child} */
  let stage;
  // Counts deals, so that only the last one asked for is shown.
  let turn = 0;

  function draw() {
    const { deal, tally } = task ?? {};
    const levelled = deal && tally?.source !== "chosen";
    const choose = button(
      [
        levelled ? t("learn.level", { level: deal.level }) : t("learn.settings"),
        h("span", { "aria-hidden": true }, " ▾"),
      ],
      onSettings,
      { class: "learn-settings", "aria-haspopup": "dialog", title: t("learn.settings") },
    );
    const badges = [
      deal?.again && h("span", { class: "badge" }, t("learn.again")),
      backToReview(query) ?? choose,
    ];
    const [target] = deal?.puzzle ?? STANDARD_PUZZLE;
    const title = heading(
      "practice",
      target === STANDARD_PUZZLE[0] ? undefined : t("learn.goal", { target }),
    );
    render(
      root,
      h("header", { class: "learn-head" }, title, h("div", { class: "row" }, badges)),
      h("div", { class: "stack learn-stage" }, stage),
      h("footer", { class: "row" }, otherScreens("practice")),
    );
  }

  /**
   * Only over the same hand: another tab may have dealt the next, or erased the player.
   * @param {Task} shown
   */
  function save(shown) {
    const other = kept(keyOf(shown));
    if (!isTask(other) || other.tally.id !== shown.tally.id || other.end) return;
    catchUp(shown, other);
    keep(keyOf(shown), shown);
  }

  /** @param {Task} next */
  function show(next) {
    const { deal, tally } = next;
    const climbing = [task?.tally.source, tally.source].every((source) => source === "practice");
    if (task?.end && climbing && deal.level > task.deal.level)
      toast(t("learn.level_up", { level: deal.level }));
    task = next;
    solo = createSolo(next, {
      onChange: () => save(next),
      next: t("learn.next"),
      onNext,
      advice: (solution) => lessonFor(next, solution.kind),
      // Junior hands are dealt only from those that have an answer.
      solvable: tally.source !== "chosen" && !isStandardPuzzle(deal.puzzle ?? STANDARD_PUZZLE),
    });
    stage = solo.el;
  }

  /** The hand in the link. Its id goes into the link too, so that a reload is no fresh start. */
  async function chosenTask() {
    const before = kept("own.chosen");
    if (isTask(before) && before.tally.id === query.get("id")) return before;
    const asked = { cards: query.get("hand") ?? "", puzzle: query.get("puzzle") ?? undefined };
    return newTask(await call("practice_hand", asked), "chosen", randomHex(8));
  }

  async function dealtTask() {
    const unfinished = kept("practice");
    if (isTask(unfinished) && !unfinished.end) return unfinished;
    const { courts, level, puzzle: asked } = settings();
    const wanted = {
      courts: String(courts),
      level: level ? String(level) : undefined,
      puzzle: String(asked),
    };
    return newTask(await call("practice_hand", wanted), level ? "level" : "practice", randomHex(8));
  }

  async function load() {
    const [asked, chosen] = [++turn, query.has("hand")];
    try {
      const next = await (chosen ? chosenTask() : dealtTask());
      if (asked !== turn || !root.isConnected) return;
      solo?.destroy();
      keep(keyOf(next), next);
      if (chosen) query.set("id", next.tally.id);
      replacePlace(chosen ? `/practice?${String(query).replaceAll("%2C", ",")}` : "/practice");
      show(next);
    } catch (error) {
      if (asked !== turn || !root.isConnected) return;
      solo?.destroy();
      [task, solo] = [undefined, undefined];
      const refused = error instanceof AppError && error.status === 400;
      if (!refused) stage = failure(error, load);
      else
        stage = chosen
          ? failure(error, onNext, t("learn.next"))
          : failure(error, onSettings, t("learn.settings"));
    }
    draw();
  }

  async function onNext() {
    query = new URLSearchParams();
    await load();
    solo?.focus();
  }

  async function onSettings() {
    if (!(await askSettings()) || !root.isConnected) return;
    task = undefined;
    onNext();
  }

  const linked = !query.has("hand") && readPuzzle(query.get("puzzle"));
  if (linked) keepSettings({ ...settings(), puzzle: linked });
  root.classList.add("felt", "learn-table");
  draw();
  await load();
  return () => solo?.destroy();
}

/**
 * The way to a lesson, for a hand that was missed or whose kind has needed help twice.
 * @param {Task} task
 * @param {string} kind
 */
function lessonFor({ deal, end }, kind) {
  const weak = end === "missed" || (end === "helped" && deal.again);
  // The lessons are about making 24.
  const place =
    (kind === "sums" || (deal.puzzle ?? STANDARD_PUZZLE)[0] === STANDARD_PUZZLE[0]) && lessonPlace(kind);
  const label = t("learn.to_lesson", { kind: t(`solver.kind_${kind}`) });
  return weak && place && link(label, place, { class: "button" });
}

/** @param {URLSearchParams} query has the review's own, to return to the same place in it */
function backToReview(query) {
  const table = query.get("table");
  if (!table) return null;
  const back = new URLSearchParams(
    [...query].filter(([name]) => !["hand", "puzzle", "id", "table"].includes(name)),
  );
  return link(t("learn.back_to_review"), `/t/${encodeURIComponent(table)}/review?${back}`, {
    class: "button quiet learn-link",
  });
}
