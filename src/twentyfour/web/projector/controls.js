// The dealer's controls.

import { confirmed, openDialog } from "../lib/dialog.js";
import { button, element, focusOn, h, keyIsTaken, render } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { people } from "../table/people.js";
import { verdictButtons } from "../table/spoken.js";
import { teamList } from "../table/teams.js";

/** @import {Request} from "../lib/connection.js" */
/** @import {Update, View} from "../lib/wire.js" */
/** @import {Room} from "../table/room.js" */

/** @type {Record<string, string>} The button for each key of a presenter's remote. The last two blank the screen. */
const REMOTE = {
  PageDown: ".primary",
  ArrowRight: ".primary",
  ArrowDown: ".primary",
  PageUp: ".back",
  ArrowLeft: ".back",
  ArrowUp: ".back",
  Period: ".pause",
  KeyB: ".pause",
};

/** @param {Room} room */
export function createControls(room) {
  /** @type {Update} */
  let update;
  const el = element(h("div", { class: "row wall-controls" }));
  /** @type {HTMLElement | undefined} The team, or the hint, that the remote points at. */
  let pointed;

  const stop = async () =>
    (await confirmed(t("projector.stop_question"), t("projector.stop"))) && room.act({ type: "stop" });

  /** @type {(game: View, leads: boolean) => import("../lib/dom.js").Child} */
  function nextButton(game, leads) {
    const { table, you } = update;
    if (you.can.includes("verdict")) return verdictButtons(room, { race: game.race });
    // After a pause it resumes: it must not give away the answers to cards that are face down.
    const allowed = you.can.includes(table.paused ? "pause" : "move_on");
    const moveOn = () =>
      allowed && room.act(table.paused ? { type: "pause", on: false } : { type: "move_on", race: game.race });
    const label = t(`projector.${table.paused ? "resume" : nextStep(game)}`);
    return button(label, moveOn, {
      class: `${leads ? "primary" : ""} ${table.paused ? "pause" : ""}`,
      "aria-disabled": !allowed,
    });
  }

  /** @type {(update: Update, game: View, act?: import("./stage.js").Act) => void} */
  function draw(latest, game, act) {
    const focused = !update || el.contains(document.activeElement);
    if (update?.game?.race !== game.race) pointed = undefined;
    update = latest;
    const { table, you } = update;
    /** @type {(label: string, request: Request, style?: string) => import("../lib/dom.js").Child} */
    const command = (label, request, style) =>
      you.can.includes(request.type) && button(t(label), () => room.act(request), { class: style });
    const report = t(table.host === you.member ? "projector.report" : "projector.review");
    const [hidden, { teams, tablets }] = [table.ranking_hidden, table.options];
    const [next, back] = table.paused ? [] : [act?.next, act?.back];
    const everyone = t(tablets ? "teams.teams" : "projector.people");
    render(
      el,
      room.seatOffer(),
      game.phase === "over"
        ? link(report, `/t/${room.code}/review?game=${table.game_number}`, { class: "button primary" })
        : next
          ? button(...next, { class: "primary" })
          : nextButton(game, true),
      next && nextButton(game, false),
      back && button(...back, { class: "back" }),
      command("teams.unscore", { type: "unscore", race: game.race }, "back"),
      !table.paused && !next && command("projector.pause", { type: "pause", on: true }, "pause"),
      command("projector.again", { type: "start" }),
      command("projector.change", { type: "lobby" }),
      !teams &&
        command(hidden ? "table.show_ranking" : "table.hide_ranking", {
          type: "hide_ranking",
          on: !hidden,
        }),
      you.can.includes("stop") && button(t("projector.stop"), stop),
      !teams &&
        button(everyone, () => openDialog(everyone, () => (tablets ? teamList : people)(room, update))),
    );
    if (focused && !el.contains(document.activeElement)) focusOn(el, ".primary, .spoken");
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // A choice or a typed answer keeps the focus, and must not deafen the remote.
    const chose = event.code.startsWith("Page") && document.activeElement?.matches(".wall-stage input");
    const [wanted, scoring] = [REMOTE[event.code], update?.you.can.includes("score")];
    // While the cards can be tapped, B is one of them.
    if (!wanted || event.repeat || (keyIsTaken(event) && !chose) || (scoring && event.code === "KeyB"))
      return;
    event.preventDefault();
    const chosen = scoring && pointed === document.activeElement ? pointed : undefined;
    // Many remotes have only two keys. So while a team may score, one points and the other presses.
    const choices = /** @type {HTMLElement[]} */ ([
      ...document.querySelectorAll(".wall-teams button, .wall-controls .back"),
    ]);
    pointed = scoring && wanted === ".back" ? choices[chosen ? choices.indexOf(chosen) + 1 : 0] : undefined;
    if (pointed) return pointed.focus();
    if (chosen) focusOn(el, ".primary");
    if (scoring && wanted === ".back") return;
    ((wanted === ".primary" && chosen) || el.querySelector(`button${wanted}`))?.click();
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
