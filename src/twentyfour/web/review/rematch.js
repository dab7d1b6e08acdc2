// The reader of a review is away from the table, and would not know that it has begun another game.

import { announce } from "../lib/announce.js";
import { AppError, call } from "../lib/app.js";
import { element, h, render } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { link } from "../lib/navigation.js";
import { t } from "../lib/texts.js";

const ASK_EVERY_MS = 3000;

/** @param {string} code */
export function watchForRematch(code) {
  const el = element(h("div", { class: "review-rematch" }));
  let [told, gone] = [false, false];

  /** @param {boolean} playing */
  function show(playing) {
    if (playing && !told) announce(t("review.rematch"));
    told = playing;
    const join = link(t("review.to_game"), `/t/${code}`, { class: "button primary" });
    render(el, playing && h("p", { class: "panel felt row" }, h("b", {}, t("review.rematch")), join));
  }

  createLoader(() => call("describe_table", { code }), {
    onReply: ({ playing }) => show(playing),
    // Asking after a table that has gone would count as guessing codes.
    onError: (error) => (gone = error instanceof AppError && error.status === 404),
    repeatMs: () => !gone && ASK_EVERY_MS,
  }).load();
  return el;
}
