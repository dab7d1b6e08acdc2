// How a hand ended: its cards, with a tick or a cross, and a few lines.

import { cardRow } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/**
 * @param {import("../lib/wire.js").Outcome["kind"]} kind
 * @param {import("../lib/cards.js").Face[]} cards
 * @param {import("../lib/dom.js").Child[]} lines the first is the headline
 * @param {import("../lib/dom.js").Child} [more]
 */
export function outcomeView(kind, cards, lines, more) {
  const sign = kind === "right" ? "check" : kind === "wrong" && "close";
  return h(
    "div",
    { class: "outcome", "data-kind": kind },
    h("div", { class: "outcome-cards" }, cardRow(cards), sign && h("span", { class: "stamp" }, icon(sign))),
    lines.map((line, at) => h("p", { class: !at && "headline" }, line)),
    more,
  );
}
