// A player's recovery code, to print or copy.

import { call } from "../lib/app.js";
import { copy } from "../lib/clipboard.js";
import { button, h } from "../lib/dom.js";
import { grouped } from "../lib/form.js";
import { current, nameOf } from "../lib/player.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

/** The stored key of the code. The app cannot tell it again, so a browser that has seen it remembers it. */
export const SEEN_CODE = "own.code";
/** Whether the player has said, or shown, that they have it outside this browser. */
export const CODE_IS_SAFE = "own.code_safe";

/**
 * The card with a player's code. Throws an AppError.
 * @param {string} code the one that this browser has seen, or "" for a new one
 * @param {import("../lib/dom.js").Child} action one more button
 */
export async function recoveryCard(code, action) {
  const card = await call("recovery_card", { body: { code } });
  remember(SEEN_CODE, card.code);
  if (!code) remember(CODE_IS_SAFE, null);
  return h(
    "div",
    { class: "recovery stack" },
    h("h2", { class: "recovery-on-paper" }, `${t("common.title")} · ${t("people.code")}`),
    h("p", {}, t(card.lan ? "people.code_how" : "people.code_how_here", { name: nameOf(current()) })),
    card.lan && h("img", { src: card.picture, alt: t("people.code_picture") }),
    h("p", { class: "recovery-code", translate: "no" }, grouped(card.code)),
    h("p", { class: "recovery-on-paper" }, card.link.replace(/players#.*/, "")),
    h("p", { class: "muted" }, t("people.code_secret")),
    h(
      "div",
      { class: "row" },
      button(t("people.print_code"), () => print()),
      button(t("people.copy"), () => copy(grouped(card.code))),
      action,
    ),
  );
}
