// The dealer's controls.

import { confirmed, openDialog } from "../lib/dialog.js";
import { button, element, focusOn, h, keyIsTaken, render } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { people } from "../table/people.js";
import { verdictButtons } from "../table/spoken.js";

/** @import {Request} from "../lib/connection.js" */
/** @import {Update, View} from "../lib/wire.js" */
/** @import {Room} from "../table/room.js" */

// What a presenter's remote sends for "next".
const NEXT_KEYS = ["PageDown", "ArrowRight"];

/** @param {Room} room */
export function createControls(room) {
  /** @type {Update} */
  let update;
  const el = element(h("div", { class: "row wall-controls" }));

  const stop = async () =>
    (await confirmed(t("projector.stop_question"), t("projector.stop"))) && room.act({ type: "stop" });

  /** @param {View} game */
  function nextButton(game) {
    const { table, you } = update;
    if (you.can.includes("verdict")) return verdictButtons(room, { race: game.race });
    // After a pause it resumes: it must not give away the answers to cards that are face down.
    const allowed = you.can.includes(table.paused ? "pause" : "move_on");
    const moveOn = () =>
      allowed && room.act(table.paused ? { type: "pause", on: false } : { type: "move_on", race: game.race });
    const label = t(`projector.${table.paused ? "resume" : nextStep(game)}`);
    return button(label, moveOn, { class: "primary", "aria-disabled": !allowed });
  }

  /** @type {(update: Update, game: View) => void} */
  function draw(latest, game) {
    const focused = update ? el.contains(document.activeElement) : true;
    update = latest;
    const { table, you } = update;
    /** @type {(label: string, request: Request) => import("../lib/dom.js").Child} */
    const command = (label, request) =>
      you.can.includes(request.type) && button(t(label), () => room.act(request));
    const report = t(table.host === you.member ? "projector.report" : "projector.review");
    const hidden = table.ranking_hidden;
    render(
      el,
      room.seatOffer(),
      game.phase === "over"
        ? link(report, `/t/${room.code}/review?game=${table.game_number}`, { class: "button primary" })
        : nextButton(game),
      !table.paused && command("projector.pause", { type: "pause", on: true }),
      command("projector.again", { type: "start" }),
      command("projector.change", { type: "lobby" }),
      command(hidden ? "table.show_ranking" : "table.hide_ranking", {
        type: "hide_ranking",
        on: !hidden,
      }),
      you.can.includes("stop") && button(t("projector.stop"), stop),
      button(t("projector.people"), () => openDialog(t("projector.people"), () => people(room, update))),
    );
    if (focused && !el.contains(document.activeElement)) focusOn(el, ".primary, .spoken");
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!NEXT_KEYS.includes(event.key) || event.repeat || keyIsTaken(event)) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (el.querySelector("button.primary"))?.click();
  }
  addEventListener("keydown", onKey);

  return { el, draw, destroy: () => removeEventListener("keydown", onKey) };
}

/** @param {View} game */
function nextStep({ phase, layout_number, layouts }) {
  if (phase !== "result") return "reveal";
  if (!layout_number) return "deal";
  return layout_number === layouts ? "finish" : "next";
}
