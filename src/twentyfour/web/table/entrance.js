// Coming to a table, leaving it, and being turned away from one.

import { cardBack, cardRow, facesFor } from "../lib/cards.js";
import { LONGEST_NAME } from "../lib/constants.js";
import { confirmed } from "../lib/dialog.js";
import { button, element, focusOn, h, render } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { keepName } from "../lib/player.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { t } from "../lib/texts.js";
import { task } from "./wording.js";

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {import("../lib/wire.js").Puzzle} puzzle
 * @param {(name: string) => void} onName
 */
export function askName(root, code, puzzle, onName) {
  const field = element(
    h("input", { maxlength: LONGEST_NAME, autocomplete: "nickname", autocorrect: "off", enterkeyhint: "go" }),
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    keepName(field.value);
    onName(field.value);
  };
  const form = h(
    "form",
    { class: "panel stack", onsubmit },
    h("h1", {}, t("table.table", { code })),
    h("label", { class: "field" }, t("table.your_name"), field),
    h("button", { class: "primary big" }, t("table.join")),
  );
  const backs = h(
    "span",
    { class: "card-row" },
    Array.from({ length: puzzle[1] }, () => cardBack()),
  );
  const cards = h(
    "div",
    { "aria-hidden": true },
    isStandardPuzzle(puzzle) ? cardRow(facesFor([2, 3, 6, 9])) : backs,
  );
  const aim = h("p", {}, isStandardPuzzle(puzzle) ? t("table.aim", { answer: "(9+6-3)*2" }) : task(puzzle));
  render(root, h("div", { class: "entrance felt" }, h("div", { class: "entrance-cards" }, cards, aim), form));
  field.focus();
}

/**
 * @param {HTMLElement} root
 * @param {string} why
 */
export function showEnd(root, why, mayRetry = false) {
  const heading = h("h1", { tabindex: -1 }, why);
  const home = link(t("table.go_home"), "/", { class: "button primary big" });
  const again = mayRetry && button(t("page.try_again"), () => location.reload());
  render(
    root,
    h("div", { class: "entrance felt" }, h("div", { class: "panel stack" }, heading, again, home)),
  );
  focusOn(root, "h1");
}

/**
 * Ask, and then leave the table.
 * @type {(room: import("./room.js").Room, update: import("../lib/wire.js").Update) => Promise<unknown>}
 */
export const leave = async (room, { you }) =>
  (await confirmed(t("table.sure_leave"), t("table.leave"))) &&
  room.act({ type: "remove", member: you.member });
