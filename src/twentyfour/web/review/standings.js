// How a finished game ended.

import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";

/** @import {Review} from "./review.js" */

// Of a crowd, only the top and the reader are listed.
const LISTED = 5;

/** @type {(review: Review, names: string[], own: number[]) => HTMLElement | false} */
export function standings({ standings: all, kind }, names, own) {
  const rows = all
    .filter(({ seat, won }, place) => place < LISTED || won || own.includes(seat))
    .map(({ seat, score, won }) =>
      h(
        "li",
        {},
        h("b", {}, names[seat]),
        " ",
        h("span", {}, t(kind === "piles" ? "common.cards" : "common.points", { count: score })),
        " ",
        won && all.length > 1 && h("span", { class: "badge gold" }, t("review.winner")),
      ),
    );
  const list = h("ol", { class: "plain review-standings" }, rows);
  return (
    rows.length > 0 && h("section", { class: "panel felt stack" }, h("h2", {}, t("review.standings")), list)
  );
}
