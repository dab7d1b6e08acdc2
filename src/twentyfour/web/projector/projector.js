// The screen of a person who deals: made to be read from the back of a room.

import { announce } from "../lib/announce.js";
import { HAS_SERVER } from "../lib/app.js";
import { keepAwake } from "../lib/awake.js";
import { cardName } from "../lib/cards.js";
import { createClock } from "../lib/clock.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, render } from "../lib/dom.js";
import { fitWords } from "../lib/fit.js";
import { grouped } from "../lib/form.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { play } from "../lib/sound.js";
import { dotted, listed, sentences, t } from "../lib/texts.js";
import { oddsLines } from "../table/even.js";
import { createExtras } from "../table/extras.js";
import { createInvitation } from "../table/invitation.js";
import { sceneOf } from "../table/scene.js";
import { brief, task } from "../table/wording.js";
import { createAnswers } from "./answers.js";
import { createControls } from "./controls.js";
import { leaders } from "./ranking.js";
import { scoreboard, setUp } from "./scoring.js";
import { stage } from "./stage.js";
import { createTapping } from "./tapping.js";

/** @import {Room, RoomView} from "../table/room.js" */
/** @import {Scene} from "../table/scene.js" */

export const needs = {
  styles: [
    "table/invitation",
    "table/people",
    "table/teams",
    "widgets/idea",
    "projector/projector",
    "projector/together",
  ],
  texts: ["projector", "lobby", "even", "teams", "course", "learn", "solver"],
};

/** @type {Record<string, import("../lib/sound.js").Sound>} */
const SOUNDS = { dealt: "deal", slapped: "slap", right: "right", wrong: "wrong", pass: "pass", over: "over" };

/**
 * @param {HTMLElement} root
 * @param {Room} room
 * @returns {Promise<RoomView>}
 */
export async function create(root, room) {
  const invitation = createInvitation(room);
  await invitation.refresh();
  const [controls, clock, extras] = [createControls(room), createClock(), createExtras(room)];
  /** @type {Scene} */
  let scene;
  const tapping = createTapping(draw);
  const answers = createAnswers(draw, tapping.given);
  const closed = new AbortController();
  const stayAwake = keepAwake(closed.signal);

  function draw() {
    const { game } = scene;
    const ranking = h("section", { class: "wall-leaders" }, leaders(scene));
    const phase = game.layout_number || game.phase === "over" ? game.phase : "before";
    const aim =
      !isStandardPuzzle(game.puzzle) && phase !== "over" && h("p", { class: "wall-task" }, task(game.puzzle));
    // Once it is over, the table tells of the next game's.
    const odds =
      game.odds && phase !== "over" && h("p", { class: "wall-odds" }, sentences(...oddsLines(scene, "odds")));
    const heading = dotted([room.frame?.title, (!room.frame || phase !== "before") && title(scene)]);
    const { teams } = game.rules;
    const invites = HAS_SERVER && !room.frame && !teams;
    const invite = () => openDialog(t("lobby.invitation"), () => invitation.view(scene));
    // Once the lesson has begun, only a latecomer wants the code.
    const code =
      invites && phase !== "before" && button(t("projector.code", { code: grouped(room.code) }), invite);
    const settingUp = scene.you.can.includes("configure") && { news: [brief(scene), setUp(room, scene)] };
    const act = settingUp || (tapping.act() ?? answers.act());
    const side = teams ? scoreboard(room, scene) : [invites && !code && invitation.view(scene), ranking];
    const page = h(
      "div",
      { class: "felt projector", "data-phase": phase },
      h("header", {}, h("h1", {}, heading), aim, clock.el, code, odds),
      stage(scene, extras.story(scene), act),
      h("aside", { class: "on-wall" }, side),
      room.frame ? h("div", { class: "row wall-controls" }, room.frame.controls()) : controls.el,
    );
    render(root, page);
    if (!room.frame) controls.draw(scene, game, act);
    fitWords(root);
  }

  return {
    draw,
    show(update) {
      scene = sceneOf(update);
      const { events, game } = scene;
      stayAwake(game.phase !== "over");
      clock.show(update.clocks[0]);
      extras.show(scene);
      answers.follow(scene);
      tapping.follow(scene);
      draw();
      if (events.some(({ kind }) => !["dealt", "called"].includes(kind)))
        announce([...root.querySelectorAll(".wall-news > *")].map((line) => line.textContent).join(" "));
      for (const { kind } of events) if (SOUNDS[kind] && !game.stopped) play(SOUNDS[kind]);
      if (events.some(({ kind }) => kind === "dealt"))
        announce(`${title(scene)}: ${listed(game.cards.map(cardName))}`);
    },
    destroy() {
      closed.abort();
      invitation.destroy();
      clock.destroy();
      controls.destroy();
      extras.destroy();
      tapping.destroy();
      answers.destroy();
    },
  };
}

/** @param {Scene} scene */
function title({ game: { phase, layout_number, layouts, rules } }) {
  if (phase === "over") return t("projector.over");
  if (!layout_number) return t(rules.teams ? "teams.teams" : `formats.${rules.format}_name`);
  return t("projector.layout", { number: layout_number, total: layouts });
}
