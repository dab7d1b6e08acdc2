// Working through an assignment: /pupil/work?key=KEY. The server knows which hand is next.

import { lessonHints } from "../course/hints.js";
import { createIdea } from "../course/idea.js";
import { createSolo } from "../learn/solo.js";
import { catchUp, isTask, newTask } from "../learn/task.js";
import { toast } from "../lib/announce.js";
import { AppError, call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { button, focusOn, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { link, navigate, setTitle } from "../lib/navigation.js";
import { keep, kept } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { endingMarks, titleOf } from "../widgets/listing.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "course/idea", "widgets/marks"],
  texts: ["pupil", "classes", "learn", "solver", "course"],
};
export const needsServer = true;

/** @import {Child} from "../lib/dom.js" */
/** @import {Deal, SetHand} from "../lib/wire.js" */

// The time and the hints since the last answer was sent.
const IN_PLAY = "own.assignment";

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const assignment = query.get("key") ?? "";
  /** @type {{destroy(): void} | undefined} */
  let onStage;
  let [title, progress, asking, arrived] = [t("classes.assignment"), "", false, false];

  /** @type {(stage: Child, part?: typeof onStage) => void} */
  function show(stage, part) {
    onStage = part;
    setTitle(title);
    const back = link(t("pupil.title"), "/pupil", { class: "button quiet learn-link" });
    const head = h("header", { class: "learn-head" }, h("h1", {}, title), h("span", {}, progress));
    const middle = h("div", { class: "stack learn-stage" }, stage);
    render(root, head, middle, h("footer", { class: "row" }, back));
  }

  /**
   * The card has been replaced, or the assignment deleted.
   * @param {unknown} error
   */
  function leaveIfOver(error) {
    if (!(error instanceof AppError && [403, 404].includes(error.status) && root.isConnected)) return;
    toast(error.message);
    navigate("/pupil");
  }

  async function next() {
    if (asking) return;
    asking = true;
    try {
      const hand = await call("assignment_hand", { assignment });
      const { lesson, done, count } = hand.assignment;
      const course = lesson && !done && !arrived ? await call("show_course", {}) : null;
      const idea = course?.lessons.find(({ name }) => name === lesson);
      if (!root.isConnected) return;
      onStage?.destroy();
      title = titleOf(hand.assignment);
      progress = hand.deal && !idea ? t("course.hand_of", { number: done + 1, hands: count }) : "";
      if (idea) {
        const shown = createIdea(idea);
        show([shown.el, button(t("course.your_turn"), next, { class: "primary big" })], shown);
      } else if (hand.deal) play(hand, hand.deal);
      else showEnd(hand);
      arrived = true;
    } catch (error) {
      onStage?.destroy();
      show(failure(error, next));
      leaveIfOver(error);
    } finally {
      asking = false;
    }
  }

  /** @type {(hand: SetHand, deal: Deal) => void} */
  function play({ id, hints, mistakes, assignment: { lesson, done, count } }, deal) {
    const [task, before] = [newTask(deal, "chosen", id), kept(IN_PLAY)];
    Object.assign(task.tally, { hints, mistakes });
    if (isTask(before) && before.tally.id === id) catchUp(task, before);
    const solo = createSolo(task, {
      onChange: () => keep(IN_PLAY, task.end ? null : task),
      next: t(done + 1 === count ? "pupil.finish" : "learn.next"),
      onNext: next,
      submit: (body) =>
        call("assignment_attempt", { assignment, body }).catch((error) => {
          leaveIfOver(error);
          throw error;
        }),
      ...(lesson ? { hints: lessonHints(lesson), solvable: true } : {}),
    });
    show(solo.el, solo);
    solo.focus();
  }

  /** @param {SetHand} hand */
  function showEnd({ endings }) {
    const solved = endings.filter((ending) => ending !== "missed").length;
    show(
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("pupil.finished")),
        endingMarks(endings),
        h("p", {}, t("course.solved", { solved, hands: endings.length })),
        link(t("pupil.back"), "/pupil", { class: "button primary big" }),
      ),
    );
    focusOn(root, ".primary");
    if (arrived && solved) celebrate();
  }

  root.classList.add("felt", "learn-table");
  await next();
  return () => onStage?.destroy();
}
