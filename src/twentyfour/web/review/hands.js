// A game hand by hand: who slapped, who answered what and how fast, and the answers that were missed.

import { cardRow } from "../lib/cards.js";
import { button, h } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { icon } from "../lib/icons.js";
import { link } from "../lib/navigation.js";
import { decimal, listed, math, narrate, sentences, t } from "../lib/texts.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Attempt, Layout, Phrase, Review} from "../lib/wire.js" */
/**
 * @typedef {object} Reader
 * @property {string[]} names by seat
 * @property {number[]} own seats
 * @property {number[]} you the seats that may be called "you"
 * @property {import("./review.js").Switch} only whether to show only what they did not solve
 * @property {(layout: Layout) => import("./review.js").Switch} answers whether a hand's are on show
 * @property {(layout: Layout) => string} practice the place where a hand is tried again
 * @property {(layout: Layout) => void} onLeave
 */

// More attempts by others than this are folded away.
const UNFOLDED = 4;
// The attempts and the list of answers say these already.
const TOLD_ELSEWHERE =
  /^(referee\.|story\.(right|wrong|said_\w+|gave_up|out_of_time|an_answer|layout_stays)$)/;

/** @param {Attempt} attempt */
const wasSaid = ({ reason }) => reason.startsWith("said_");

/** @param {number} ms */
const seconds = (ms) => t("page.seconds", { seconds: decimal(ms / 1000) });

/** @type {(review: Review, reader: Reader) => Child} */
export function handByHand(review, reader) {
  const { own, only } = reader;
  /** @param {Layout} layout */
  const unsolved = ({ answers, attempts }) =>
    answers.length > 0 && !attempts.some(({ seat, correct }) => correct && own.includes(seat));
  const filterable = own.length > 0 && review.layouts.some(unsolved);
  const panels = review.layouts
    .filter((layout) => !(filterable && only.on) || unsolved(layout))
    .map((layout) => panel(layout, reader));
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, t("review.layouts")),
    filterable && toggle(t("review.only_unsolved"), null, only.on, only.set),
    panels.length ? h("div", { class: "review-layouts" }, panels) : h("p", {}, t("review.no_layouts")),
  );
}

/** @type {(layout: Layout, reader: Reader) => Child} */
function panel(layout, reader) {
  const { names, own, you } = reader;
  const { attempts } = layout;
  const [title, answers] = [t("review.layout", { number: layout.number }), reader.answers(layout)];
  // Until they are asked for, nothing may spoil "Try it again".
  /** @param {Attempt} one */
  const spoils = (one) =>
    ((one.correct && !wasSaid(one)) || one.reason === "repeated") && !own.includes(one.seat);
  /** @param {Phrase} line */
  const tells = ([key, params]) => "answer" in params || key.endsWith("none_exists");
  const others = attempts.filter(({ seat }) => !own.includes(seat));
  const folded = others.length > UNFOLDED ? others : [];
  const story = layout.story.filter(([key]) => !TOLD_ELSEWHERE.test(key));
  const told = story.filter((line) => answers.on || !tells(line)).map((line) => narrate(line, names, you));
  const hidesSome = attempts.some(spoils) || story.some(tells) || layout.answers.some((one) => !one.finders);
  const again = link(t("review.try_again"), reader.practice(layout), {
    class: "button",
    "aria-label": `${t("review.try_again")}: ${title}`,
    onclick: () => reader.onLeave(layout),
  });
  const label = t(answers.on ? "review.hide_answers" : "review.show_answers");
  const reveal = {
    class: "quiet review-reveal",
    "aria-label": `${label}: ${title}`,
    "aria-expanded": answers.on,
  };
  /** @param {Attempt[]} some */
  const list = (some) =>
    some.length > 0 &&
    h(
      "ul",
      { class: "plain review-attempts" },
      some.map((one) => attemptLine(one, names, answers.on || !spoils(one))),
    );
  return h(
    "article",
    { key: layout.number, class: "panel stack", "data-hand": layout.number },
    h("div", { class: "review-head" }, h("h3", {}, title), again),
    cardRow(layout.cards),
    slaps(layout, names),
    list(attempts.filter((one) => !folded.includes(one))),
    told.length > 0 && h("p", { class: "muted" }, sentences(...told)),
    folded.length > 0 &&
      h("details", {}, h("summary", {}, t("review.others", { count: folded.length })), list(folded)),
    hidesSome && button(label, () => answers.set(!answers.on), reveal),
    answers.on && missed(layout),
  );
}

/**
 * All who slapped, where the attempts do not show that: in bluff, most of them never answer.
 * @type {(layout: Layout, names: string[]) => Child}
 */
function slaps({ slaps: all, attempts }, names) {
  if (all.every(([seat]) => attempts.some((one) => one.seat === seat))) return null;
  const who = all.map(([seat, ms]) => t("review.slap", { name: names[seat], time: seconds(ms) }));
  return h("p", { class: "review-slaps" }, t("review.slapped", { who: listed(who) }));
}

/** @param {Layout} layout */
function missed({ answers, attempts }) {
  // Nobody knows which of them was said aloud.
  const title = attempts.some((one) => one.correct && wasSaid(one)) ? "review.possible" : "review.missed";
  const unfound = answers.filter(({ finders }) => !finders);
  return (
    unfound.length > 0 &&
    h(
      "div",
      {},
      h("p", { class: "muted" }, t(title, { count: unfound.length })),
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
export function offered(attempt) {
  const { text, reason } = attempt;
  if (wasSaid(attempt)) return t("story.said_aloud");
  return text ? math(text) : reason.endsWith("_exists") ? t("common.no_solution") : "";
}

/** @type {(attempt: Attempt, player: string) => string} */
export const reasonFor = ({ why: [key, params] }, player) => t(key, { ...params, player });

/** @type {(attempt: Attempt, names: string[], inFull: boolean) => Child} */
function attemptLine(attempt, names, inFull) {
  const { correct, seat, ms } = attempt;
  const verdict = t(correct ? "review.mark_right" : "review.mark_wrong");
  // The line begins with the name, as every reason that has one does.
  const why = !correct && !wasSaid(attempt) && h("small", { class: "muted" }, reasonFor(attempt, "").trim());
  return h(
    "li",
    {},
    h(
      "span",
      { class: correct ? "good" : "bad", role: "img", "aria-label": verdict },
      icon(correct ? "check" : "close"),
    ),
    h("span", {}, h("b", {}, names[seat]), inFull && [" ", offered(attempt), " ", why]),
    ms > 0 && h("span", { class: "muted" }, seconds(ms)),
  );
}
