// Working through an assignment: /pupil/work?key=KEY. The server knows which hand is next.

import { createIdea } from "../course/idea.js";
import { draftOf } from "../learn/draft.js";
import { runHands } from "../learn/hand-set.js";
import { toast } from "../lib/announce.js";
import { AppError, call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { h } from "../lib/dom.js";
import { link, navigate, setTitle } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { endingMarks, titleOf } from "../widgets/listing.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "widgets/idea", "widgets/marks"],
  texts: ["pupil", "classes", "learn", "solver", "course"],
};
export const needsServer = true;

/** @typedef {import("../lib/wire.js").SetHand & import("../learn/hand-set.js").Standing} Assigned */

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const assignment = query.get("key") ?? "";

  /**
   * Leave the assignment if the card has been replaced, or the assignment deleted.
   * @param {unknown} error
   * @returns {never}
   */
  function leaveIfOver(error) {
    if (error instanceof AppError && [403, 404].includes(error.status) && root.isConnected) {
      toast(error.message);
      navigate("/pupil");
    }
    throw error;
  }

  /** @type {(before?: Assigned) => Promise<Assigned>} */
  async function deal(before) {
    const dealt = await call("assignment_hand", { assignment }).catch(leaveIfOver);
    const { lesson: topic, done, count } = dealt.assignment;
    if (topic && !before && !done && !dealt.hints && !dealt.mistakes && !draftOf(dealt.id)) {
      const idea = (await call("show_course", {})).lessons.find(({ name }) => name === topic);
      if (idea) run.introduce(() => createIdea(idea));
    }
    const hands = dealt.deal ? [dealt.deal] : [];
    return { ...dealt, hands, more: dealt.endings.length + 1 < count };
  }

  const run = runHands(root, {
    deal,
    frame(assigned, inPlay) {
      const title = assigned ? titleOf(assigned.assignment) : t("classes.assignment");
      const place = assigned && { number: assigned.endings.length + 1, hands: assigned.assignment.count };
      setTitle(title);
      return {
        head: [h("h1", {}, title), inPlay && h("span", {}, t("learn.hand_of", place))],
        foot: link(t("pupil.title"), "/pupil", { class: "button quiet learn-link" }),
      };
    },
    ways: () => ({ submit: (body) => call("assignment_attempt", { assignment, body }).catch(leaveIfOver) }),
    result,
    onFinish: (assigned) => solvedIn(assigned) && celebrate(),
  });
  await run.start();
  return run.stop;
}

/** @param {Assigned} assigned */
const solvedIn = ({ endings }) => endings.filter((ending) => ending !== "missed").length;

/** @param {Assigned} assigned */
function result(assigned) {
  const { endings, level } = assigned;
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("pupil.finished")),
    endingMarks(endings),
    h("p", {}, t("course.solved", { solved: solvedIn(assigned), hands: endings.length })),
    level && h("p", {}, h("span", { class: "badge gold" }, t("learn.level", { level }))),
    link(t("pupil.back"), "/pupil", { class: "button primary big" }),
  );
}
