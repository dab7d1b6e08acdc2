// The reader of a review still counts as there for the next game, and is told when it begins.

import { announce } from "../lib/announce.js";
import { AppError, call } from "../lib/app.js";
import { stayConnected } from "../lib/connection.js";
import { element, h, render } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { link, screenSignal } from "../lib/navigation.js";
import { t } from "../lib/texts.js";

const ASK_EVERY_MS = 3000;

/**
 * @param {string} code
 * @param {boolean} played anyone else only asks, since connecting would give them a seat
 */
export function watchForRematch(code, played) {
  const el = element(h("div", { class: "review-rematch" }));
  const ignore = () => {};
  let asking = !played;

  function tell() {
    asking = false;
    announce(t("review.rematch"));
    const join = link(t("review.to_game"), `/t/${code}`, { class: "button primary" });
    render(el, h("p", { class: "panel felt row" }, h("b", {}, t("review.rematch")), join));
  }

  function wait() {
    const connection = stayConnected(code, "", {
      onUpdate({ game }) {
        if (!game || game.phase === "over") return;
        // The game then waits for the reader, as for anyone who is missing.
        connection.close();
        tell();
      },
      onLost: ignore,
      onEnd: ignore,
    });
    screenSignal().addEventListener("abort", connection.close);
  }

  createLoader(() => call("describe_table", { code }), {
    onReply: ({ playing }) => (playing ? tell() : played && wait()),
    // Asking after a table that has gone would count as guessing codes.
    onError: (error) => (asking &&= !(error instanceof AppError && error.status === 404)),
    repeatMs: () => asking && ASK_EVERY_MS,
  }).load();
  return el;
}
