// One lesson: its idea, then its hands, then a cheer and the way to the next.

import { createSolo } from "../learn/solo.js";
import { isTask, newTask } from "../learn/task.js";
import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { openDialog } from "../lib/dialog.js";
import { button, focusOn, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { icon, iconButton } from "../lib/icons.js";
import { link, setTitle } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { keep, kept } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import { lessonHints } from "./hints.js";
import { createIdea } from "./idea.js";

/** @import {CourseTopic, CourseHand} from "../lib/wire.js" */
/** @import {Task} from "../learn/task.js" */

// The hand in play, so that a reload forgets no hint. The app knows which hands are over.
const IN_PLAY = "own.course";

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
  /** @type {Task[]} */
  let tasks = [];
  let shownAt = -1;
  /** @type {import("../lib/dom.js").Child} */
  let stage;
  /** @type {{destroy(): void} | undefined} */
  let onStage;
  /** @type {Promise<CourseHand[]> | undefined} */
  let dealing;
  let [starting, gone] = [false, false];

  const deal = () => call("course_hands", { lesson: lesson.name });

  /** @type {(content: typeof stage, part?: typeof onStage) => void} */
  function show(content, part) {
    [stage, onStage] = [content, part];
    draw();
  }

  function draw() {
    if (gone) return;
    const label = t("course.hand_of", { number: shownAt + 1, hands: tasks.length });
    const pips = tasks.map((task, at) => h("i", { class: task.end ? "done" : at === shownAt ? "now" : "" }));
    render(
      root,
      h(
        "header",
        { class: "learn-head" },
        h("h1", {}, title),
        shownAt >= 0 && h("span", { class: "course-pips", role: "img", "aria-label": label }, pips),
      ),
      h("div", { class: "stack learn-stage" }, stage),
      h("footer", { class: "row" }, link(t("course.all"), "/course", { class: "button quiet learn-link" })),
    );
    render(topbarSlot, shownAt >= 0 && iconButton("idea", t("course.show_idea"), remind));
  }

  function showIdea() {
    // The hands are found while the idea plays. If that fails, they are asked for again.
    dealing = deal();
    dealing.catch(() => (dealing = undefined));
    const idea = createIdea(lesson);
    show([idea.el, button(t("course.your_turn"), begin, { class: "primary big course-onward" })], idea);
  }

  function remind() {
    const idea = createIdea(lesson);
    const back = button(t("course.back_to_hand"), () => dialog.close(), { class: "primary" });
    const dialog = openDialog(title, () => [idea.el, back]);
    dialog.addEventListener("close", idea.destroy);
  }

  async function begin() {
    if (starting) return;
    starting = true;
    try {
      tasks = (await (dealing ?? deal())).map(taskFor);
      if (!gone) showNext();
    } catch (error) {
      onStage?.destroy();
      show(failure(error, begin));
    } finally {
      [starting, dealing] = [false, undefined];
    }
  }

  function showNext() {
    onStage?.destroy();
    shownAt = tasks.findIndex((task) => !task.end);
    if (shownAt < 0) return showEnd();
    const task = tasks[shownAt];
    const last = tasks.every((other) => other.end || other === task);
    const solo = createSolo(task, {
      onChange() {
        keep(IN_PLAY, task.end ? null : task);
        draw();
      },
      next: t(last ? "course.finish" : "learn.next"),
      onNext: showNext,
      hints: lessonHints(lesson.name),
      solvable: true,
    });
    keep(IN_PLAY, task);
    show(solo.el, solo);
    solo.focus();
  }

  function showEnd() {
    const solved = tasks.filter((task) => task.end !== "missed").length;
    const next = nextLesson(lessons, lesson) ?? lessons[lessons.indexOf(lesson) + 1];
    const completes = lesson.solved === null && !nextLesson(lessons, lesson);
    const [cheer, score] = [
      t(completes ? "course.all_done" : "course.done"),
      t("course.solved", { solved, hands: tasks.length }),
    ];
    lesson.solved = Math.max(lesson.solved ?? 0, solved);
    const onward = next
      ? [t("course.next", { title: t(`course.title_${next.name}`) }), `/course?lesson=${next.name}`]
      : [t("learn.practise"), "/practice"];
    show(
      h(
        "section",
        { class: "panel stack course-end" },
        h("span", { class: "course-mark done" }, icon("check")),
        h("h2", {}, cheer),
        h("p", {}, score),
        tasks.some((task) => task.unsaved) && h("p", { role: "alert" }, t("learn.unsaved")),
        link(onward[0], onward[1], { class: "button primary big" }),
        button(t("course.more"), begin),
      ),
    );
    focusOn(root, ".course-end .primary");
    announce(`${cheer} ${score}`);
    play("over");
    celebrate();
  }

  setTitle(title);
  root.classList.add("felt", "learn-table");
  const inPlay = kept(IN_PLAY);
  if (lesson.played || (isTask(inPlay) && inPlay.tally.id.includes(lesson.name) && inPlay.tally.ms)) {
    draw();
    begin();
  } else showIdea();
  return () => {
    gone = true;
    onStage?.destroy();
  };
}

/**
 * @param {CourseHand} hand
 * @returns {Task}
 */
function taskFor({ id, deal, ending }) {
  const [task, inPlay] = [newTask(deal, "chosen", id), kept(IN_PLAY)];
  if (ending) return { ...task, end: ending };
  return isTask(inPlay) && inPlay.tally.id === id ? { ...task, tally: inPlay.tally } : task;
}
