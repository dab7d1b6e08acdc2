// The dealer's controls.

import { confirmed, openDialog } from "../lib/dialog.js";
import { button, h, keyIsTaken, set } from "../lib/dom.js";
import { write } from "../lib/form.js";
import { t } from "../lib/texts.js";

/** @import {Game, Room, Update} from "../lib/wire.js" */

// What a presenter's remote sends for "next".
const NEXT_KEYS = ["PageDown", "ArrowRight"];

/**
 * @param {Room} room
 * @param {HTMLElement} people
 */
export function createDesk(room, people) {
  /** @type {Update} */
  let update;
  /** @type {Game} */
  let game;
  // After a pause the large button resumes: it must not give away the answers to cards that are face down.
  const mayGoOn = () => update.you.can.includes(update.table.paused ? "pause" : "move_on");
  const moveOn = () =>
    mayGoOn() &&
    room.act(update.table.paused ? { type: "pause", on: false } : { type: "move_on", race: game.race });
  const stop = async () =>
    (await confirmed(t("projector.stop_question"), t("projector.stop"))) && room.act({ type: "stop" });

  // The second click of a double click would sweep the answers away unread.
  const next = button("", (event) => event.detail < 2 && moveOn(), { class: "primary" });
  const report = h("a", { class: "button primary" });
  /** Each is named for the command that allows it. */
  const commands = {
    pause: button(t("projector.pause"), () => room.act({ type: "pause", on: true })),
    start: button(t("projector.again"), () => room.act({ type: "start" })),
    lobby: button(t("projector.change"), () => room.act({ type: "lobby" })),
    hide_ranking: button("", () => room.act({ type: "hide_ranking", on: !update.table.ranking_hidden })),
    stop: button(t("projector.stop"), stop),
  };
  const roll = button(t("projector.people"), () => openDialog(t("projector.people"), people));
  const el = h("div", { class: "row wall-desk" }, next, report, Object.values(commands), roll);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!NEXT_KEYS.includes(event.key) || event.repeat || keyIsTaken(event)) return;
    event.preventDefault();
    moveOn();
  }
  addEventListener("keydown", onKey);

  return {
    el,
    /** @type {(update: Update, game: Game) => void} */
    show(newUpdate, newGame) {
      [update, game] = [newUpdate, newGame];
      const { table, you } = update;
      const [over, focused] = [game.phase === "over", document.activeElement];
      write(next, t(`projector.${table.paused ? "resume" : nextStep(game)}`));
      set(next, { hidden: over, "aria-disabled": !mayGoOn() });
      write(report, t(table.host === you.member ? "projector.report" : "projector.review"));
      set(report, { hidden: !over, href: `/t/${room.code}/review?game=${table.game_number}` });
      write(commands.hide_ranking, t(table.ranking_hidden ? "projector.show_ranking" : "lobby.hide_ranking"));
      for (const [name, control] of Object.entries(commands)) control.hidden = !you.can.includes(name);
      commands.pause.hidden ||= table.paused;
      if (el.contains(focused) && focused?.hasAttribute("hidden")) (over ? report : next).focus();
    },
    focus: () => next.focus({ preventScroll: true }),
    destroy: () => removeEventListener("keydown", onKey),
  };
}

/** @param {Game} game */
function nextStep({ kind, phase, layout_number, layouts }) {
  if (phase !== "result") return "reveal";
  if (!layout_number) return "deal";
  if (layout_number === layouts) return "finish";
  return kind === "work" ? "next_work" : "next";
}
