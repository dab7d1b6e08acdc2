// The daily five: the same hands for everyone on a date. The app says which are finished, and the browser
// keeps the one in hand.

import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { button, focusOn, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { overview } from "../lib/overview.js";
import { dayOf } from "../lib/player.js";
import { play } from "../lib/sound.js";
import { keep, kept } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { dateOf, isPerfect, pips, result } from "./daily-result.js";
import { heading, otherScreens } from "./frame.js";
import { createSolo } from "./solo.js";
import { catchUp, isTask, newTask } from "./task.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "learn/daily"],
  texts: ["learn", "solver"],
};

/** @typedef {import("./task.js").Task} Task */
/** @typedef {{day: string, tasks: Task[]}} Five */

// How often the date is looked at. A timer set for midnight would be late on a device that slept.
const WATCH_MS = 10_000;

/** @returns {Five | null} */
function keptFive() {
  const { day, tasks } = /** @type {Partial<Five>} */ (Object(kept("daily")));
  return typeof day === "string" && Array.isArray(tasks) && tasks.every(isTask) ? { day, tasks } : null;
}

/** @param {Five} five */
const isHalfDone = ({ tasks }) =>
  tasks.some(({ end, tally }) => end || tally.hints || tally.mistakes) && tasks.some(({ end }) => !end);

/** Today, unless yesterday's five was left half done. */
function dayToPlay() {
  const [before, yesterday] = [keptFive(), new Date()];
  yesterday.setDate(yesterday.getDate() - 1);
  return before?.day === dayOf(yesterday) && isHalfDone(before) ? before.day : dayOf();
}

/**
 * @param {string} day
 * @returns {Promise<Five>}
 */
async function fetchFive(day) {
  const deals = await call("daily", { day });
  const before = keptFive();
  const tasks = deals.map(({ ending, ms, ...deal }, at) => {
    const fresh = newTask(deal, "daily", `daily-${day}-${deal.level}`);
    if (ending) return { deal, tally: { ...fresh.tally, ms }, end: ending, unsaved: false };
    // One that the app had stored, and has no longer, was erased.
    const task = before?.day === day && before.tasks[at];
    return task && task.unsaved !== false ? task : fresh;
  });
  return { day, tasks };
}

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {Five} */
  let five = { day: dayToPlay(), tasks: [] };
  /** @type {Task | undefined} */
  let inPlay;
  /** @type {import("./solo.js").Solo | undefined} */
  let solo;
  /** @type {import("../lib/dom.js").Child} */
  let trouble;
  let streak = 0;
  let turn = 0;

  /** Writes the one hand only: the others may have been finished, or erased, in another tab. */
  function onChange() {
    const before = keptFive();
    const at = before?.tasks.findIndex((task) => task.tally.id === inPlay?.tally.id) ?? -1;
    if (inPlay && before && at >= 0 && !before.tasks[at].end) {
      catchUp(inPlay, before.tasks[at]);
      before.tasks[at] = inPlay;
      keep("daily", before);
    }
    draw();
  }

  function draw() {
    const { day, tasks } = five;
    const latest = day === dayOf();
    const newDay = h(
      "p",
      { class: "row daily-new" },
      solo && t("learn.daily_of", { date: dateOf(day, "long") }),
      button(t("learn.daily_today"), () => load(dayOf()).then(focus), { class: solo ? "" : "primary big" }),
    );
    const stage = trouble ?? solo?.el ?? (tasks.length > 0 && result(tasks, day, streak, latest));
    render(
      root,
      h("header", { class: "learn-head" }, heading("daily"), pips(tasks, inPlay)),
      h("div", { class: "stack learn-stage" }, !latest && !solo && newDay, stage),
      h("footer", { class: "row" }, !latest && solo && newDay, otherScreens("daily")),
    );
  }

  function putAway() {
    // So that its last change is not saved over what has been loaded since.
    inPlay = undefined;
    solo?.destroy();
    solo = undefined;
  }

  function showNext() {
    putAway();
    const left = five.tasks.filter((task) => !task.end);
    [inPlay] = left;
    const next = t(left.length > 1 ? "learn.next" : "learn.see_result");
    if (inPlay) solo = createSolo(inPlay, { onChange, next, onNext, solvable: true });
    else showStreak();
    draw();
  }

  async function showStreak() {
    streak = (await overview().catch(() => null))?.streak.current ?? 0;
    draw();
  }

  const focus = () => (solo ? solo.focus() : focusOn(root, ".primary"));

  function onNext() {
    showNext();
    focus();
    if (!isPerfect(five.tasks)) return;
    celebrate();
    play("over");
    announce(t("learn.daily_perfect"));
  }

  /** @param {string} day */
  async function load(day) {
    const asked = ++turn;
    try {
      const fetched = await fetchFive(day);
      if (asked !== turn || !root.isConnected) return;
      [five, trouble] = [fetched, null];
      keep("daily", five);
      showNext();
    } catch (error) {
      if (asked !== turn) return;
      putAway();
      trouble = failure(error, () => load(day));
      draw();
    }
  }

  /** @param {Five | null} one */
  const standing = (one) => String([one?.day, one?.tasks.map((task) => task.end)]);

  function onOtherTab() {
    const there = keptFive();
    if (standing(there) !== standing(five)) load(there?.day ?? dayOf());
  }

  /** Whoever comes back on another day finds its five, unless they left one half done. */
  function onReturn() {
    if (!document.hidden && five.day !== dayToPlay()) load(dayToPlay());
    else draw();
  }

  root.classList.add("felt", "learn-table");
  draw();
  await load(five.day);
  const [watch, left] = [setInterval(draw, WATCH_MS), new AbortController()];
  addEventListener("storage", onOtherTab, { signal: left.signal });
  document.addEventListener("visibilitychange", onReturn, { signal: left.signal });
  return () => {
    clearInterval(watch);
    left.abort();
    solo?.destroy();
  };
}
