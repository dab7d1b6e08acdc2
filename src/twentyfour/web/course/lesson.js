// One lesson: its idea, then its hands, then a cheer and the way to the next.

import { drafts } from "../learn/draft.js";
import { pips, runHands, solvedOf } from "../learn/hand-set.js";
import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, render } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { link, setTitle } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import { createIdea } from "./idea.js";

/** @import {Hand} from "../learn/solo.js" */
/** @import {CourseTopic} from "../lib/wire.js" */
/** @typedef {import("../learn/hand-set.js").Standing} Round */

/**
 * The first that has not been done, looking onward from one.
 * @param {CourseTopic[]} lessons
 * @param {CourseTopic} [after]
 */
export function nextLesson(lessons, after) {
  const from = after ? lessons.indexOf(after) + 1 : 0;
  return [...lessons.slice(from), ...lessons].find((lesson) => lesson.solved === null && lesson !== after);
}

/** @type {(root: HTMLElement, lesson: CourseTopic, lessons: CourseTopic[]) => () => void} */
export function mountLesson(root, lesson, lessons) {
  const title = t(`course.title_${lesson.name}`);
  const completes = lesson.solved === null && !nextLesson(lessons, lesson);
  const cheer = t(completes ? "course.all_done" : "course.done");
  /** @param {Hand[]} hands */
  const score = (hands) => t("course.solved", { solved: solvedOf(hands), hands: hands.length });

  /** @type {(before?: Round) => Promise<Round>} Asking after a round is over would begin another. */
  async function deal(before) {
    if (before?.hands.every(({ open }) => !open)) return before;
    return { hands: (await call("course_hands", { lesson: lesson.name })).map(({ deal }) => deal) };
  }

  function remind() {
    const idea = createIdea(lesson);
    const back = button(t("course.back_to_hand"), () => dialog.close(), { class: "primary" });
    const dialog = openDialog(title, () => [idea.el, back]);
    dialog.addEventListener("close", idea.destroy);
  }

  /** @param {Round} round */
  function result({ hands }) {
    const next = nextLesson(lessons, lesson) ?? lessons[lessons.indexOf(lesson) + 1];
    const onward = next
      ? [t("course.next", { title: t(`course.title_${next.name}`) }), `/course?lesson=${next.name}`]
      : [t("learn.practise"), "/practice"];
    return h(
      "section",
      { class: "panel stack course-end" },
      h("span", { class: "course-mark done" }, icon("check")),
      h("h2", {}, cheer),
      h("p", {}, score(hands)),
      hands.some(({ unsaved }) => unsaved) && h("p", { role: "alert" }, t("learn.unsaved")),
      link(onward[0], onward[1], { class: "button primary big" }),
      button(t("course.more"), run.start),
    );
  }

  const run = runHands(root, {
    deal,
    frame(round, inPlay) {
      render(topbarSlot, inPlay && iconButton("idea", t("course.show_idea"), remind));
      return {
        head: [h("h1", {}, title), round && inPlay && pips(round.hands, inPlay)],
        foot: link(t("course.all"), "/course", { class: "button quiet learn-link" }),
      };
    },
    result,
    onFinish({ hands }) {
      announce(`${cheer} ${score(hands)}`);
      play("over");
      celebrate();
    },
  });
  setTitle(title);
  const begun = lesson.played || drafts().some(({ id }) => id.startsWith(`course-${lesson.name}-`));
  // The hands are found while the idea plays.
  if (!begun) run.introduce(() => createIdea(lesson));
  run.start();
  return run.stop;
}
