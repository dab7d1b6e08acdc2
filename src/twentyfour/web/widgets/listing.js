// How classes, lessons and assignments are named and listed, for the teacher and for a pupil.

import { dated } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { dotted, t } from "../lib/texts.js";
import { GRADES, mark } from "./marks.js";

/** @import {Child} from "../lib/dom.js" */

/** @param {string} day as in 2026-09-01 */
export const dayName = (day) => dated(day, { day: "numeric", month: "short" });

/** @param {{title: string, lesson: string | null}} assignment */
export const titleOf = ({ title, lesson: topic }) =>
  title || t(topic ? `course.title_${topic}` : "classes.assignment");

/**
 * @param {Child} title
 * @param {unknown[]} facts
 * @param {string} place
 * @param {number} [done] the share of it, shown as a bar
 */
export const listRow = (title, facts, place, done = 0) =>
  link([h("b", {}, title), " ", h("small", {}, dotted(facts))], place, {
    class: "button classes-row",
    "--done": `${100 * done}%`,
  });

/** @param {(keyof typeof GRADES | null)[]} endings */
export const endingMarks = (endings) =>
  h(
    "span",
    { class: "marks" },
    endings.map((ending) => ending && mark(GRADES[ending], t(`classes.ending_${ending}`))),
  );

// A list that grows all year shows so many, until the reader asks for the earlier ones.
export const LATEST = 20;
