// The path as a map: a road that winds through four lands, each of which ends with a bot. Every stop is open.

import { heading, otherScreens } from "../learn/frame.js";
import { cardBack, chosenBack } from "../lib/cards.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, render, svg } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { current } from "../lib/player.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { LANDS, picture, scenery } from "./scenery.js";
import { backButton, placeOf, star, starRow, titleOf } from "./stars.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {PathSoFar, PathStop} from "../lib/wire.js" */

/** @type {(row: number) => number} How far across the map the road is at a row, in percent. */
const across = (row) => 50 - 29 * Math.sin(row * 0.9 + 0.35);

/** @type {(root: HTMLElement, path: PathSoFar, problem?: string | null) => void} */
export function mountMap(root, path, problem) {
  const { stops, stars, level, backs, next } = path;
  // Its stars may have been deleted.
  if (!(backs[chosenBack()] <= stars)) remember("own.back", null);

  const chooseBack = () =>
    openDialog(t("course.backs"), () => [
      h("p", {}, t("course.backs_about")),
      h(
        "div",
        { class: "course-backs" },
        Object.entries(backs).map(([name, needed]) => backButton(name, needed - stars, draw)),
      ),
    ]);

  function draw() {
    const count = { class: "map-count", role: "img", "aria-label": t("course.stars", { count: stars }) };
    const label = { class: "quiet", title: t("course.backs"), "aria-haspopup": "dialog" };
    render(
      root,
      h(
        "header",
        { class: "map-head felt" },
        h("div", {}, heading("course"), h("small", {}, t("learn.level", { level }))),
        h("b", count, star(), stars),
        button([cardBack(), h("span", { class: "visually-hidden" }, label.title)], chooseBack, label),
      ),
      problem && h("p", { class: "page bad", role: "alert" }, problem),
      lands(stops, next),
      h("footer", { class: "map-foot felt" }, otherScreens("course", ["practice", "solver", "progress"])),
    );
  }

  draw();
  /** @type {HTMLElement | null} */
  const onward = root.querySelector("[aria-current]");
  if (problem || next === stops[0].name) return;
  onward?.focus({ preventScroll: true });
  onward?.scrollIntoView({ block: "center" });
}

/** @type {(stops: PathStop[], next: string | null) => Child} */
function lands(stops, next) {
  const starts = [0, ...stops.flatMap(({ bot }, at) => (bot ? at + 1 : []))];
  return LANDS.map((land, number) => {
    const first = starts[number] + number;
    const items = stops.slice(starts[number], starts[number + 1]).map((stop, at) => {
      const row = first + at + 1;
      const look = { class: across(row) > 50 ? "map-row map-right" : "map-row", "--across": across(row) };
      return h("li", look, road(row), scenery(land, row), entrance(stop, stop.name === next));
    });
    return h(
      "section",
      { class: `map-land map-${land}` },
      h("div", { class: "map-row" }, road(first), h("h2", {}, t(`course.land_${land}`))),
      h("ol", { class: "plain", role: "list", start: starts[number] + 1 }, items),
    );
  });
}

/** @param {number} row whose own stretch of road this draws, so that it stays whole however tall a row is */
function road(row) {
  const points = Array.from({ length: 11 }, (_, at) => `${across(row - 0.5 + at / 10)},${at}`).join(" ");
  const box = { class: "map-road", viewBox: "0 0 100 10", preserveAspectRatio: "none", "aria-hidden": true };
  return svg("svg", box, svg("polyline", { points }), svg("polyline", { points }));
}

/** @type {(stop: PathStop, isNext: boolean) => Child} */
function entrance(stop, isNext) {
  const kind = stop.bot ? "course.kind_duel" : stop.topic && "course.kind_lesson";
  const note = isNext ? "course.up_next" : kind;
  const content = [
    h("span", { class: "map-spot" }, picture(stop), isNext && h("i", {}, face(current().face))),
    h("span", { class: "map-sign" }, note && h("small", {}, t(note)), " ", titleOf(stop), " ", starRow(stop)),
  ];
  return link(content, placeOf(stop), { "aria-current": isNext ? "step" : null });
}
