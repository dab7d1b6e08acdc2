// The teacher's report: the troublesome hands with their wrong answers, and pupils by hands.

import { cardRow } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { language, listed, t } from "../lib/texts.js";
import { mark, marksKey, SIGNS } from "../widgets/marks.js";
import { offered, reasonFor } from "./hands.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Layout, Report, Review} from "../lib/wire.js" */

// The wrong answers to this many of the worst hands are open at first.
const OPEN = 2;

/** @type {(review: Review, report: Report, names: string[], forClass: import("./review.js").Switch, members: string[][]) => Child} */
export function report(review, taught, names, forClass, members) {
  const shown = forClass.on ? null : names;
  const hands = taught.trouble.map((one, place) => troubled(review, taught, one, shown, place < OPEN));
  const grades = /** @type {import("../widgets/marks.js").Grade[]} */ (Object.keys(SIGNS));
  return [
    toggle(t("review.for_class"), t("review.for_class_about"), forClass.on, forClass.set),
    shown &&
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("review.grid")),
        marksKey(grades.map((grade) => [grade, t(`review.mark_${grade}`)])),
        h(
          "div",
          { class: "panel review-grid", tabindex: 0, role: "group", "aria-label": t("review.grid") },
          grid(review, taught, names, members),
        ),
      ),
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("review.trouble")),
      hands.length
        ? h("ol", { class: `plain review-layouts ${shown ? "" : "for-class"}` }, hands)
        : h("p", {}, t("review.no_trouble")),
    ),
  ];
}

/** @type {(review: Review, report: Report, names: string[], members: string[][]) => Child} */
function grid({ layouts }, { marks, points, left }, names, members) {
  const collator = new Intl.Collator(language(), { numeric: true });
  const byName = [...marks.keys()].sort((a, b) => collator.compare(names[a], names[b]));
  /** @param {number} seat */
  const pupil = (seat) => (left.includes(seat) ? t("review.left", { name: names[seat] }) : names[seat]);
  const hands = layouts.map(({ number, cards }) =>
    h(
      "th",
      { scope: "col" },
      number,
      " ",
      h("small", { class: "muted" }, cards.map((face) => face.value).join(" ")),
    ),
  );
  /** @param {string[]} team */
  const inTeam = (team) =>
    team.length > 0 && [" ", h("small", { class: "muted" }, listed(team.sort(collator.compare)))];
  const rows = byName.map((seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, pupil(seat), inTeam(members[seat])),
      h("td", {}, points[seat]),
      marks[seat].map(cell),
    ),
  );
  const headings = ["pupil", "points"].map((column) =>
    h("th", { scope: "col" }, t(`review.column_${column}`)),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, headings, hands)), h("tbody", {}, rows));
}

/** @param {Report["marks"][0][0]} one */
function cell({ result, found }) {
  const times = found > 1 ? ` ${found}` : "";
  return h("td", {}, mark(result, t(`review.mark_${result}`) + times, times));
}

/** @type {(review: Review, report: Report, trouble: Report["trouble"][0], names: string[] | null, open: boolean) => Child} */
function troubled(review, { left }, { number, right, present, mistakes }, names, open) {
  const layout = review.layouts[number - 1];
  const [easiest] = layout.answers;
  return h(
    "li",
    { class: "panel stack" },
    h(
      "div",
      { class: "review-head" },
      h("h3", {}, t("review.layout", { number })),
      t("story.got_it_right", { count: right, total: present }),
    ),
    cardRow(layout.cards),
    h(
      "p",
      {},
      easiest ? t("story.an_answer", { ...easiest, target: review.puzzle[0] }) : t("story.none_exists"),
    ),
    mistakes > 0 &&
      h(
        "details",
        { open },
        h("summary", {}, t("review.mistakes", { count: mistakes })),
        wrongAnswers(layout, left, names),
      ),
  );
}

/**
 * Each wrong answer once, the commonest first, with all who gave it or, given no names, with how many did.
 * @type {(layout: Layout, left: number[], names: string[] | null) => Child}
 */
function wrongAnswers({ attempts }, left, names) {
  /** @type {Map<string, {answer: string, reason: string, who: Set<number>}>} */
  const groups = new Map();
  for (const attempt of attempts) {
    if (attempt.correct || ["gave_up", "passed", "repeated"].includes(attempt.reason)) continue;
    if (left.includes(attempt.seat)) continue;
    const [answer, reason] = [
      offered(attempt),
      reasonFor(attempt, names?.[attempt.seat] ?? t("review.someone")),
    ];
    const group = groups.get(answer + reason) ?? { answer, reason, who: new Set() };
    groups.set(answer + reason, group);
    group.who.add(attempt.seat);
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
        h(
          "small",
          { class: "muted" },
          names ? listed([...who].map((seat) => names[seat])) : t("review.pupils", { count: who.size }),
        ),
      ),
    );
  return h("ul", { class: "plain stack" }, rows);
}
