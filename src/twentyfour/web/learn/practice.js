// Practice: one hand after another, at the player's level.

import { toast } from "../lib/announce.js";
import { ApiError, api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { randomHex } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { failure, heading, keep, kept, learnerToken, otherScreens } from "./frame.js";
import { createPuzzle, newTask } from "./puzzle.js";

/** @typedef {import("./puzzle.js").Task} Task */

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const badges = h("div", { class: "row" });
  const stage = h("div", { class: "stack learn-stage" });
  const courts = h("input", { type: "checkbox", checked: kept("courts") === true, onchange: switchCourts });
  /** @type {import("./puzzle.js").Puzzle | undefined} */
  let puzzle;
  let level = 0;
  let dealing = false;

  function switchCourts() {
    keep("courts", courts.checked);
    toast(t("learn.from_next_hand"));
  }

  /** @param {Task} task */
  function show(task) {
    const { deal, tally } = task;
    const chosen = tally.source === "chosen";
    if (level && deal.level > level) toast(t("learn.level_up", { level: deal.level }));
    level = deal.level;
    fill(
      badges,
      chosen && backToReview(query),
      deal.again && h("span", { class: "badge" }, t("learn.again")),
      !chosen && h("span", { class: "badge gold" }, t("learn.level", { level })),
    );
    puzzle = createPuzzle(task, {
      onChange: () => chosen || keep("practice", task.end ? null : task),
      next: t("learn.next"),
      onNext,
    });
    fill(stage, puzzle.el);
  }

  /** @param {string | null} cards a hand that the player chose */
  async function load(cards) {
    puzzle?.destroy();
    puzzle = undefined;
    /** @type {Task | null} */
    const unfinished = kept("practice");
    if (cards === null && unfinished?.tally) return show(unfinished);
    const wish = new URLSearchParams(cards === null ? { courts: String(courts.checked) } : { cards });
    try {
      const deal = await api(`/api/practice/hand?${wish}`, { token: learnerToken() });
      const task = newTask(deal, cards === null ? "practice" : "chosen", randomHex(8));
      if (cards === null) keep("practice", task);
      if (root.isConnected) show(task);
    } catch (error) {
      const badHand = error instanceof ApiError && error.status === 400 && cards !== null;
      fill(stage, badHand ? failure(error, onNext, t("learn.next")) : failure(error, () => load(cards)));
    }
  }

  async function onNext() {
    if (dealing) return;
    dealing = true;
    history.replaceState(history.state, "", "/practice");
    await load(null);
    dealing = false;
    puzzle?.focus();
  }

  root.classList.add("felt", "learn-table");
  fill(
    root,
    h("header", { class: "learn-head" }, heading("practice"), badges),
    stage,
    h(
      "footer",
      { class: "row" },
      h("label", { class: "check" }, courts, t("learn.courts")),
      otherScreens("practice"),
    ),
  );
  await load(query.get("hand"));
  return () => puzzle?.destroy();
}

/** @param {URLSearchParams} query */
function backToReview(query) {
  const [table, game] = ["table", "game"].map((name) => encodeURIComponent(query.get(name) ?? ""));
  if (!table) return null;
  return h(
    "a",
    { class: "button quiet learn-link", href: `/t/${table}/review?game=${game}` },
    t("learn.back_to_review"),
  );
}
