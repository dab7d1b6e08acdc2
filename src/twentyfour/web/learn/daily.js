// The daily five: the same hands for everyone on a date, and a result to share.

import { api } from "../lib/api.js";
import { cardRow } from "../lib/cards.js";
import { copy } from "../lib/clipboard.js";
import { button, fill, h, loadStyle } from "../lib/dom.js";
import { language, t } from "../lib/texts.js";
import { failure, heading, keep, kept, otherScreens } from "./frame.js";
import { createPuzzle, facesOf, newTask } from "./puzzle.js";

await loadStyle("./daily.css", import.meta.url);

/** @typedef {import("./puzzle.js").Task} Task */

// The first of each pair is for the page, and the second for a chat.
const MARKS = { unaided: ["✓", "✅"], helped: ["?", "💡"], missed: ["✕", "❌"] };

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** @param {number} ms */
function minutes(ms) {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** @param {HTMLElement} root */
export async function mount(root) {
  const today = new Date();
  const day = `${today.getFullYear()}-${twoDigits(today.getMonth() + 1)}-${twoDigits(today.getDate())}`;
  const pips = h("ol", { class: "plain daily-pips" });
  const stage = h("div", { class: "stack learn-stage" });
  /** @type {Task[]} */
  let tasks = [];
  /** @type {import("./puzzle.js").Puzzle | undefined} */
  let puzzle;

  /** What another tab has finished stays finished. */
  function save() {
    const saved = kept("daily");
    if (saved?.day > day) return;
    if (saved?.day === day) tasks = tasks.map((task, at) => (saved.tasks[at].end ? saved.tasks[at] : task));
    keep("daily", { day, tasks });
  }

  /** @param {number} current */
  function drawPips(current) {
    fill(
      pips,
      tasks.map((task, at) => h("li", { "aria-current": at === current ? "step" : null }, pip(task, at))),
    );
  }

  function showNext() {
    puzzle?.destroy();
    const at = tasks.findIndex((task) => !task.end);
    drawPips(at);
    puzzle = undefined;
    if (at < 0) return fill(stage, result(tasks, today, day)).querySelector("button");
    const onChange = () => {
      save();
      drawPips(at);
    };
    const next = t(at === tasks.length - 1 ? "learn.see_result" : "learn.next");
    puzzle = createPuzzle(tasks[at], { onChange, next, onNext: () => showNext()?.focus() });
    fill(stage, puzzle.el);
    return puzzle;
  }

  async function load() {
    const saved = kept("daily");
    try {
      if (saved?.day === day) tasks = saved.tasks;
      else {
        /** @type {import("./puzzle.js").Deal[]} */
        const deals = await api(`/api/daily/${day}`);
        tasks = deals.map((deal) => newTask(deal, "daily", `daily-${day}-${deal.level}`));
        keep("daily", { day, tasks });
      }
      if (root.isConnected) showNext();
    } catch (error) {
      fill(stage, failure(error, load));
    }
  }

  root.classList.add("felt", "learn-table");
  const head = h("header", { class: "learn-head" }, heading("daily"), pips);
  fill(root, head, stage, h("footer", { class: "row" }, otherScreens("daily")));
  await load();
  return () => puzzle?.destroy();
}

/**
 * @param {Task} task
 * @param {number} at
 */
function pip({ deal, end }, at) {
  const label = `${t(`learn.level_${deal.level}`)}${end ? `: ${t(`learn.end_${end}`)}` : ""}`;
  const attributes = { class: `daily-pip ${end ?? ""}`, role: "img", "aria-label": label, title: label };
  return h("span", attributes, end ? MARKS[end][0] : at + 1);
}

/**
 * @param {Task[]} tasks
 * @param {Date} today
 * @param {string} day
 */
function result(tasks, today, day) {
  const solved = tasks.filter((task) => task.end !== "missed").length;
  const time = minutes(tasks.reduce((total, task) => total + task.tally.ms, 0));
  const marks = tasks.map((task) => MARKS[task.end ?? "missed"][1]).join("");
  const shared = `${t("common.title")} · ${t("learn.daily")} ${day}\n${marks} ${solved}/5 · ${time}`;
  const rows = tasks.map(({ deal, tally, end }) => {
    const detail = h("small", { class: "muted" }, `${minutes(tally.ms)} · ${t("learn.see_answers")} ›`);
    const told = h("span", {}, t(`learn.end_${end}`), h("br"), detail);
    const href = `/solver?hand=${deal.cards}&answers`;
    return h("li", {}, h("a", { class: "button", href }, cardRow(facesOf(deal)), told));
  });
  const summary = h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, today.toLocaleDateString(language(), { dateStyle: "full" })),
    h("h2", {}, t("learn.daily_score", { solved, time })),
    button(t("learn.copy_result"), () => copy(shared), { class: "primary big" }),
    h("p", { class: "muted" }, t("learn.daily_tomorrow")),
  );
  return h(
    "section",
    { class: "panel learn-columns daily-result" },
    summary,
    h("ol", { class: "plain stack" }, rows),
  );
}
