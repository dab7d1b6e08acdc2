// The course: its lessons in order, all open. /course?lesson=NAME opens one, and ?kind=KIND that for a kind of hand.

import { heading, otherScreens } from "../learn/frame.js";
import { call } from "../lib/app.js";
import { h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { here, link, navigate } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { mountLesson, nextLesson } from "./lesson.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "widgets/idea", "course/course"],
  texts: ["learn", "solver", "course"],
};

/** @import {CourseTopic} from "../lib/wire.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  /** @param {import("../lib/dom.js").Child[]} content */
  const show = (...content) =>
    render(
      root,
      h("div", { class: "page narrow stack" }, heading("course"), content, otherScreens("course")),
    );
  /** @type {CourseTopic[]} */
  let lessons;
  try {
    ({ lessons } = await call("show_course", {}));
  } catch (error) {
    return show(failure(error, () => navigate(here())));
  }
  const [name, kind] = [query.get("lesson"), query.get("kind") ?? ""];
  const asked = lessons.find((lesson) => lesson.name === name || lesson.kinds.includes(kind));
  if (asked) return mountLesson(root, asked, lessons);
  const next = nextLesson(lessons);
  show(
    name &&
      h("p", { class: "bad", role: "alert" }, t("course.no_lesson", { given: `“${name.slice(0, 30)}”` })),
    h("p", { class: "muted" }, t(next ? "course.about" : "course.all_done")),
    h(
      "ol",
      { class: "plain stack course-lessons" },
      lessons.map((lesson, at) => h("li", {}, entrance(lesson, at, lesson === next))),
    ),
  );
}

/** @type {(lesson: CourseTopic, at: number, isNext: boolean) => import("../lib/dom.js").Child} */
function entrance({ name, hands, solved, played }, at, isNext) {
  const done = solved !== null;
  const standing = done ? t("course.solved", { solved, hands }) : t(`course.idea_${name}`);
  const note = played ? t("course.begun", { played, hands }) : standing;
  const content = [
    h(
      "span",
      { class: done ? "course-mark done" : "course-mark", "aria-hidden": true },
      done ? icon("check") : at + 1,
    ),
    h("span", {}, t(`course.title_${name}`), " ", h("small", {}, note)),
  ];
  return link(content, `/course?lesson=${name}`, {
    class: isNext ? "button primary" : "button",
    "aria-current": isNext ? "step" : null,
  });
}
