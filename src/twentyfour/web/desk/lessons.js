// Starting a lesson for a class, and the lessons that have been given.

import { call } from "../lib/app.js";
import { enterTable } from "../lib/connection.js";
import { dated, timeZone } from "../lib/dates.js";
import { confirmed } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { here, link, navigate } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { beginLesson } from "../widgets/lesson.js";
import { listRow } from "../widgets/listing.js";
import { attempt, earlierLink, howMany } from "./asking.js";

/** @import {GivenLesson, HandChoice} from "../lib/wire.js" */

/**
 * @param {string} class_key
 * @param {Partial<HandChoice>} [hands]
 */
export const startLesson = (class_key, hands) =>
  beginLesson((options, requests) =>
    attempt(async () => {
      const body = { ...options, hands: hands ?? options.hands };
      enterTable((await call("open_lesson", { class_key, body, zone: timeZone() })).code, requests);
    }),
  );

/** @param {import("./class.js").Class} shown */
export async function lessonsPart({ class_key, query }) {
  const { now, lessons } = await call("list_lessons", { group: class_key, ...howMany(query) });
  const start = () => attempt(() => startLesson(class_key));
  return [
    h(
      "div",
      { class: "row" },
      button(t("classes.start_lesson"), start, { class: "primary big" }),
      now && link(t("classes.resume_lesson"), `/t/${now}`, { class: "button big" }),
    ),
    h("p", { class: "muted" }, t("classes.lesson_about")),
    lessons.length
      ? [h("h2", {}, t("classes.reports")), lessonList(lessons, class_key), earlierLink(query, lessons)]
      : h("p", {}, t("classes.no_lessons")),
  ];
}

/** @type {(lessons: GivenLesson[], class_key: string) => import("../lib/dom.js").Child} */
export function lessonList(lessons, class_key) {
  const rows = lessons.map(({ code, number, date, format, pupils, teams, hands }) => {
    const when = dated(date, { dateStyle: "medium", timeStyle: "short" });
    const facts = [
      teams ? t("classes.teams_count", { count: teams }) : t(`formats.${format}_name`),
      pupils > 0 && t("classes.pupils_count", { count: pupils }),
      t("classes.hands_count", { count: hands }),
    ];
    async function erase() {
      const count = lessons.filter((other) => other.code === code).length;
      const question = t(count > 1 ? "classes.sure_delete_games" : "classes.sure_delete_lesson", {
        when,
        count,
      });
      if (await confirmed(question, t("classes.delete"), class_key ? "" : t("classes.players_keep")))
        attempt(() => call("delete_lesson", { code }).then(() => navigate(here())));
    }
    return h(
      "li",
      { key: `${code}/${number}` },
      listRow(when, facts, `/t/${code}/review?game=${number}&filed&desk=${class_key}`),
      button("×", erase, { class: "quiet", "aria-label": t("classes.delete_one", { name: when }) }),
    );
  });
  return h("ul", { class: "plain classes-list" }, rows);
}
