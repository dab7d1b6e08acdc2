// Learn: the path's map, or one of its stops. /course?stop=NAME (or ?lesson=) opens a stop, ?stop=next the one
// that Continue leads to, and ?kind=KIND the topic for a kind of hand.

import { call } from "../lib/app.js";
import { h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { here, navigate, replacePlace } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { mountMap } from "./map.js";
import { placeOf } from "./stars.js";
import { mountDuel, mountHands } from "./stop.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "widgets/idea", "course/course", "course/map"],
  texts: ["learn", "solver", "course", "story"],
};

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const given = query.get("stop") ?? query.get("lesson");
  const replies = await Promise.all([
    call("show_path", {}),
    given || query.has("kind") ? call("show_course", {}) : { lessons: [] },
  ]).catch((error) => {
    const again = failure(error, () => navigate(here()));
    render(root, h("div", { class: "page narrow stack" }, h("h1", {}, t("learn.course")), again));
  });
  if (!replies) return;
  const [path, { lessons: topics }] = replies;
  const taught = topics.find(({ kinds }) => kinds.includes(query.get("kind") ?? ""));
  const name = given === "next" ? path.next : (given ?? taught?.name);
  const stop = path.stops.find((one) => one.name === name);
  if (!stop) return mountMap(root, path, name && t("course.no_lesson", { given: `“${name.slice(0, 30)}”` }));
  if (given === "next") replacePlace(placeOf(stop));
  if (stop.bot) return mountDuel(root, stop, stop.bot);
  const topic = topics.find((one) => one.name === stop.topic);
  return mountHands(root, stop, path, topic);
}
