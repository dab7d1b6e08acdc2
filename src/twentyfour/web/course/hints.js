// Hints that follow a lesson's idea.

import { call } from "../lib/app.js";
import { say } from "../lib/texts.js";

/**
 * The `hints` of a solo. They need the texts "course" and "solver".
 * @param {string} lesson
 */
export const lessonHints = (lesson) => async (/** @type {import("../lib/wire.js").Question} */ body) => {
  const hints = await call("course_hints", { lesson, body });
  return hints.map(([stage, phrase]) => ({ stage, text: say(phrase) }));
};
