// The teacher's report: the troublesome hands with their wrong answers, and pupils by hands.

import { cardRow } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { language, listed, t } from "../lib/texts.js";
import { offered, reasonFor, titleOf } from "./layouts.js";

/** @import {Layout, Report, Review} from "./review.js" */

/** @type {Record<string, string>} */
const SIGNS = { right: "✓", corrected: "✓*", wrong: "✕", blank: "–", absent: "·" };
// The wrong answers to this many of the worst hands are open at first.
const OPEN = 2;

/** @type {(review: Review, report: Report, names: string[]) => HTMLElement[]} */
export function report(review, { marks, trouble }, names) {
  const hands = trouble.map((one, place) => troubled(review, one, names, place < OPEN));
  const key = Object.entries(SIGNS).map(([result, sign]) =>
    h(
      "li",
      {},
      h("span", { class: `review-mark ${result}`, "aria-hidden": true }, sign),
      t(`review.mark_${result}`),
    ),
  );
  /** @type {ReturnType<typeof toggle>} */
  const forClass = toggle(t("review.for_class"), t("review.for_class_about"), (on) =>
    forClass.el.parentElement?.classList.toggle("nameless", on),
  );
  return [
    forClass.el,
    h(
      "section",
      { class: "stack named" },
      h("h2", {}, t("review.grid")),
      h("ul", { class: "plain row review-key" }, key),
      h(
        "div",
        { class: "panel review-grid", tabindex: 0, role: "group", "aria-label": t("review.grid") },
        grid(review, marks, names),
      ),
    ),
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("review.trouble")),
      hands.length ? h("ol", { class: "plain review-layouts" }, hands) : h("p", {}, t("review.no_trouble")),
    ),
  ];
}

/** @type {(review: Review, marks: Report["marks"], names: string[]) => HTMLElement} */
function grid({ layouts, standings }, marks, names) {
  const collator = new Intl.Collator(language(), { numeric: true });
  const byName = [...standings].sort((a, b) => collator.compare(names[a.seat], names[b.seat]));
  const hands = layouts.map(({ number, cards }) =>
    h(
      "th",
      { scope: "col" },
      number,
      " ",
      h("small", { class: "muted" }, cards.map((face) => face.value).join(" ")),
    ),
  );
  const rows = byName.map(({ seat, score }) =>
    h("tr", {}, h("th", { scope: "row" }, names[seat]), h("td", {}, score), marks[seat].map(cell)),
  );
  const headings = ["pupil", "points"].map((column) =>
    h("th", { scope: "col" }, t(`review.column_${column}`)),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, headings, hands)), h("tbody", {}, rows));
}

/** @param {Report["marks"][0][0]} mark */
function cell({ result, found }) {
  const times = found > 1 ? ` ${found}` : "";
  const label = t(`review.mark_${result}`) + times;
  return h(
    "td",
    {},
    h(
      "span",
      { class: `review-mark ${result}`, role: "img", "aria-label": label, title: label },
      SIGNS[result] + times,
    ),
  );
}

/** @type {(review: Review, trouble: Report["trouble"][0], names: string[], open: boolean) => HTMLElement} */
function troubled(review, { number, right, present, mistakes }, names, open) {
  const layout = review.layouts[number - 1];
  const [easiest] = layout.answers;
  return h(
    "li",
    { class: "panel stack" },
    h(
      "div",
      { class: "review-head" },
      h("h3", {}, titleOf(review, layout)),
      t("story.got_it_right", { count: right, total: present }),
    ),
    cardRow(layout.cards),
    h("p", {}, easiest ? t("story.an_answer", easiest) : t("story.none_exists")),
    mistakes > 0 &&
      h(
        "details",
        { open },
        h("summary", {}, t("review.mistakes", { count: mistakes })),
        wrongAnswers(layout, names),
      ),
  );
}

/**
 * Each wrong answer once, with all who gave it, the commonest first.
 * @type {(layout: Layout, names: string[]) => HTMLElement}
 */
function wrongAnswers({ attempts }, names) {
  /** @type {Map<string, {answer: string, reason: string, who: Set<string>}>} */
  const groups = new Map();
  for (const attempt of attempts) {
    if (attempt.correct || ["gave_up", "repeated"].includes(attempt.reason)) continue;
    const [answer, reason] = [offered(attempt), reasonFor(attempt, names)];
    const group = groups.get(answer + reason) ?? { answer, reason, who: new Set() };
    groups.set(answer + reason, group);
    group.who.add(names[attempt.seat]);
  }
  const rows = [...groups.values()]
    .sort((a, b) => b.who.size - a.who.size)
    .map(({ answer, reason, who }) =>
      h(
        "li",
        {},
        h("b", {}, answer),
        " ",
        h("small", { class: "bad" }, reason),
        " ",
        h("small", { class: "muted named" }, listed([...who])),
      ),
    );
  return h("ul", { class: "plain stack" }, rows);
}
