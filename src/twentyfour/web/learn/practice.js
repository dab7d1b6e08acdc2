// Practice: one hand after another, at the player's level or at one that they choose.

import { toast } from "../lib/announce.js";
import { AppError, call } from "../lib/app.js";
import { STANDARD_PUZZLE } from "../lib/constants.js";
import { button, h } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { link, replacePlace } from "../lib/navigation.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { t } from "../lib/texts.js";
import { readPuzzle } from "../widgets/puzzle-choice.js";
import { heading, otherScreens, topicPlace } from "./frame.js";
import { runHands } from "./hand-set.js";
import { askSettings, keepSettings, settings } from "./settings.js";

/** @import {Hand} from "./solo.js" */
/** @typedef {{hands: Hand[], more: true, source: "practice" | "level" | "chosen"}} Dealt */

export const needs = {
  styles: ["learn/learn", "learn/solo", "widgets/choice"],
  texts: ["learn", "solver", "worksheet"],
};

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  /** @type {(before?: Dealt, inPlay?: Hand) => Promise<Dealt>} */
  async function deal(before, inPlay) {
    if (before && inPlay) {
      const told = await call("practice_hand", { ...asked(), id: inPlay.id });
      // The app does not know a hand that it could not store.
      return told.id === inPlay.id ? { ...before, hands: [told] } : before;
    }
    if (before) query = new URLSearchParams();
    const source = query.has("hand") ? "chosen" : settings().level ? "level" : "practice";
    return { hands: [await call("practice_hand", asked())], more: true, source };
  }

  function asked() {
    const [cards, { courts, level, puzzle }] = [query.get("hand"), settings()];
    if (cards !== null) return { cards, puzzle: query.get("puzzle") ?? undefined, id: query.get("id") ?? "" };
    return { courts: String(courts), level: level ? String(level) : undefined, puzzle: String(puzzle) };
  }

  /** @type {Dealt | undefined} */
  let shown;

  /** @param {Dealt} dealt */
  function onDealt(dealt) {
    const [[hand], before] = [dealt.hands, shown?.source === "practice" && shown.hands[0]];
    if (before && dealt.source === "practice" && before.id !== hand.id && hand.level > before.level)
      toast(t("learn.level_up", { level: hand.level }));
    shown = dealt;
    // With its id in the link, a reload is no fresh start.
    if (dealt.source === "chosen") query.set("id", hand.id);
    replacePlace(query.has("hand") ? `/practice?${String(query).replaceAll("%2C", ",")}` : "/practice");
  }

  /** @type {(dealt?: Dealt, hand?: Hand) => import("../lib/dom.js").Child} */
  function head(dealt, hand) {
    const levelled = hand && dealt?.source !== "chosen";
    const label = levelled ? t("learn.level", { level: hand.level }) : t("learn.settings");
    const choose = button([label, h("span", { "aria-hidden": true }, " ▾")], onSettings, {
      class: "learn-settings",
      "aria-haspopup": "dialog",
      title: t("learn.settings"),
    });
    const again = hand?.again && h("span", { class: "badge" }, t("learn.again"));
    const [target] = hand?.puzzle ?? STANDARD_PUZZLE;
    const goal = target === STANDARD_PUZZLE[0] ? undefined : t("learn.goal", { target });
    return [heading("practice", goal), h("div", { class: "row" }, again, backToReview(query) ?? choose)];
  }

  function startAfresh() {
    [query, shown] = [new URLSearchParams(), undefined];
    run.start();
  }

  async function onSettings() {
    if (await askSettings()) startAfresh();
  }

  const linked = !query.has("hand") && readPuzzle(query.get("puzzle"));
  if (linked) keepSettings({ ...settings(), puzzle: linked });
  const run = runHands(root, {
    deal,
    onDealt,
    frame: (dealt, hand) => ({ head: head(dealt, hand), foot: otherScreens("practice") }),
    ways: (hand) => ({
      submit: (body) => call("practice_attempt", { body: { ...body, source: shown?.source } }),
      advice: (solution) => topicLink(hand, solution.kind),
      // Junior hands are dealt only from those that have an answer.
      solvable: !query.has("hand") && !isStandardPuzzle(hand.puzzle),
    }),
    refused(error) {
      if (!(error instanceof AppError && error.status === 400)) return null;
      return query.has("hand")
        ? failure(error, startAfresh, t("learn.next"))
        : failure(error, onSettings, t("learn.settings"));
    },
  });
  await run.start();
  return run.stop;
}

/**
 * The way to a topic of the course, for a hand that was missed or whose kind has needed help twice.
 * @param {Hand} hand
 * @param {string} kind
 */
function topicLink({ puzzle, again, ending }, kind) {
  const weak = ending === "missed" || (ending === "helped" && again);
  // The topics are about making 24.
  const place = (kind === "sums" || puzzle[0] === STANDARD_PUZZLE[0]) && topicPlace(kind);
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
