// A game layout by layout: who answered what and how fast, and the answers that were missed.

import { cardRow } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { icon } from "../lib/icons.js";
import { decimal, math, narrate, sentences, t } from "../lib/texts.js";

/** @import {Attempt} from "../lib/wire.js" */
/** @import {Layout, Review} from "./review.js" */

// More attempts by others than this are folded away.
const UNFOLDED = 4;
// The attempts and the list of answers say these already.
const TOLD_ELSEWHERE = /^(referee\.|story\.(right|wrong|gave_up|out_of_time|an_answer|layout_stays)$)/;

/** @type {(review: Review, layout: Layout) => string} */
export const titleOf = ({ kind }, { number }) =>
  t(kind === "work" ? "review.layout_work" : "review.layout", { number });

/**
 * @param {Review} review
 * @param {string[]} names
 * @param {number[]} own
 * @param {string} way a query that tells practice the way back here
 */
export function layouts(review, names, own, way) {
  const panels = review.layouts.map((layout) => panel(review, layout, names, own, way));
  /** @param {Layout} layout */
  const unsolved = ({ answers, attempts }) =>
    answers.length > 0 && !attempts.some(({ seat, correct }) => correct && own.includes(seat));
  const only = toggle(t("review.only_unsolved"), null, (on) => {
    for (const [at, layout] of review.layouts.entries()) panels[at].hidden = on && !unsolved(layout);
  });
  return h(
    "section",
    { class: "stack named" },
    h("h2", {}, t("review.layouts")),
    own.length > 0 && review.layouts.some(unsolved) && only.el,
    panels.length ? h("div", { class: "review-layouts" }, panels) : h("p", {}, t("review.no_layouts")),
  );
}

/** @type {(review: Review, layout: Layout, names: string[], own: number[], way: string) => HTMLElement} */
function panel(review, layout, names, own, way) {
  const title = titleOf(review, layout);
  // A race is timed afresh after a wrong answer, so the right one that ended it may have the shortest time.
  /** @param {Attempt} attempt */
  const ended = ({ correct }) => Number(correct && review.kind !== "work");
  const attempts = [...layout.attempts].sort((a, b) => ended(a) - ended(b) || a.ms - b.ms);
  const others = attempts.filter(({ seat }) => !own.includes(seat));
  const folded = others.length > UNFOLDED ? others : [];
  const story = layout.story.filter(([key]) => !TOLD_ELSEWHERE.test(key));
  const hand = layout.cards.map((face) => face.value).join(",");
  const again = t("review.try_again");
  /** @param {Attempt[]} some */
  const list = (some) =>
    some.length > 0 &&
    h(
      "ul",
      { class: "plain review-attempts" },
      some.map((one) => attemptLine(one, names)),
    );
  return h(
    "article",
    { class: "panel stack" },
    h(
      "div",
      { class: "review-head" },
      h("h3", {}, title),
      h(
        "a",
        { class: "button", href: `/practice?hand=${hand}&${way}`, "aria-label": `${again}: ${title}` },
        again,
      ),
    ),
    cardRow(layout.cards),
    list(attempts.filter((one) => !folded.includes(one))),
    story.length > 0 &&
      h("p", { class: "muted" }, sentences(...story.map((line) => narrate(line, names, own)))),
    missed(layout),
    folded.length > 0 &&
      h("details", {}, h("summary", {}, t("review.others", { count: folded.length })), list(folded)),
  );
}

/** @param {Layout} layout */
function missed({ answers }) {
  const unfound = answers.filter(({ finders }) => !finders);
  return (
    unfound.length > 0 &&
    h(
      "div",
      {},
      h("p", { class: "muted" }, t("review.missed", { count: unfound.length })),
      h(
        "ul",
        { class: "steps" },
        unfound.map(({ answer }) => h("li", {}, math(answer))),
      ),
    )
  );
}

/**
 * What was offered. A wrong answer stays as it was typed, but for its signs.
 * @param {Attempt} attempt
 */
export function offered({ text, reason }) {
  return text ? math(text) : reason.endsWith("_exists") ? t("common.no_solution") : "";
}

/** @type {(attempt: Attempt, names: string[]) => string} */
export const reasonFor = ({ why: [key, params], seat }, names) =>
  narrate([key, { ...params, player: seat }], names);

/** @type {(attempt: Attempt, names: string[]) => HTMLElement} */
function attemptLine(attempt, names) {
  const { correct, seat, ms } = attempt;
  const verdict = t(correct ? "review.mark_right" : "review.mark_wrong");
  return h(
    "li",
    {},
    h(
      "span",
      { class: correct ? "good" : "bad", role: "img", "aria-label": verdict },
      icon(correct ? "check" : "close"),
    ),
    h(
      "span",
      {},
      h("b", {}, names[seat]),
      " ",
      offered(attempt),
      " ",
      !correct && h("small", { class: "muted" }, reasonFor(attempt, names)),
    ),
    ms > 0 && h("span", { class: "muted" }, t("page.seconds", { seconds: decimal(ms / 1000) })),
  );
}
