// Every distinct answer to a hand, each with its steps.

import { h } from "../lib/dom.js";
import { stepList } from "../lib/steps.js";
import { math, t } from "../lib/texts.js";

/** @import {Deal, Solution} from "../lib/wire.js" */

/** @param {Deal} deal */
export const facesOf = (deal) => deal.faces.map((card, at) => ({ card, value: deal.cards[at] }));

/** @type {(answers: Solution["answers"], target: number) => string} */
export const answersTitle = ({ length: count }, target) =>
  count ? t("learn.answers", { count }) : t("solver.hint_none", { target });

/**
 * @param {Solution} solution
 * @param {number} target
 * @param {number | null} [found] which of the answers is the player's
 */
export function answerList({ answers, kind, level }, target, found = null) {
  if (!answers.length) return h("section", { class: "panel" }, h("h2", {}, answersTitle(answers, target)));
  const items = answers.map((answer, at) =>
    h(
      "li",
      {},
      h(
        "p",
        { class: "row" },
        h("b", {}, `${math(answer.text)} = ${target}`),
        at === found && h("span", { class: "badge gold" }, t("learn.yours")),
      ),
      stepList(answer.steps),
    ),
  );
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "row" },
      h("h2", {}, answersTitle(answers, target)),
      h("span", { class: "badge" }, t(`learn.level_${level}`)),
      h("span", { class: "badge" }, t(`solver.kind_${kind}`)),
    ),
    h("ol", { class: "plain answer-list" }, items),
  );
}

/**
 * A phrase with a capital. The referee's are written to follow a colon.
 * @param {string} phrase
 */
export const sentence = (phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1);
