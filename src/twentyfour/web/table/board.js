// A game being played: puts the parts of the table together, and shows each update on all of them.

import { keepAwake } from "../lib/awake.js";
import { createClock } from "../lib/clock.js";
import { element, h, patch, render } from "../lib/dom.js";
import { fitWords } from "../lib/fit.js";
import { createAnswering } from "./answering.js";
import { createEffects } from "./effects.js";
import { createExtras } from "./extras.js";
import { createFocusGuide } from "./focus.js";
import { followKeyboard } from "./keyboard.js";
import { createMenu } from "./menu.js";
import { note } from "./note.js";
import { panel } from "./panels.js";
import { createRace } from "./race.js";
import { rivals } from "./rivals.js";
import { sceneOf } from "./scene.js";
import { picks } from "./station.js";
import { createStations, sitAround } from "./stations.js";
import { buildUp } from "./track.js";
import { createVoice } from "./voice.js";

/** @import {Room, RoomView} from "./room.js" */

export const needs = {
  styles: [
    "table/returning",
    "table/board",
    "table/stations",
    "table/station",
    "table/spoken",
    "table/plate",
    "table/track",
    "table/podium",
    "table/panels",
    "table/keyboard",
    "table/teams",
  ],
  texts: ["even", "solver", "teams"],
};

/**
 * @param {HTMLElement} root
 * @param {Room} room
 * @returns {RoomView}
 */
export function create(root, room) {
  /** @type {import("./scene.js").Scene} */
  let scene;

  const closed = new AbortController();
  const stayAwake = keepAwake(closed.signal);
  const board = element(h("div", { class: "board felt" }));

  const race = createRace(room);
  const answering = createAnswering(room, race);
  const { entry } = answering;
  const stations = createStations({ room, race, answering }, closed.signal);
  const menu = createMenu(room);
  const effects = createEffects(board, entry.places);
  const guideFocus = createFocusGuide(board, answering, closed.signal);
  const extras = createExtras(room);
  const voice = createVoice();
  const clock = createClock((seconds) => clock.el.classList.toggle("urgent", voice.warn(scene, seconds)));

  render(root, board);
  followKeyboard(board, closed.signal);

  /** Seat everyone, and turn the middle of the table to whoever answers, until the next deal. */
  function draw() {
    const { game, mine } = scene;
    const seating =
      mine.length < 2 ? (mine.length ? "alone" : "watching") : sitAround() ? "around" : "abreast";
    const challenger = game.slaps.length
      ? scene.you.seats.find((own) => own.can.includes("choose"))
      : undefined;
    const facing =
      answering.seat() ?? challenger?.seat ?? (game.phase === "result" ? game.outcome?.seat : null);
    const edge = stations.edgeOf(facing);
    // Of two rows of cards, the reader's own is the nearer, and a half turn leaves each where it lay.
    const ownFirst = game.players.length === 2 && game.traits.piles && mine[0] === 0;
    const grid = h(
      "div",
      { class: "stage-grid" },
      rivals(scene, menu.showStandings),
      clock.el,
      h("div", { class: ownFirst === (edge === "top") ? "layout" : "layout rows-swapped" }, entry.cards),
      panel(scene, room, menu.showHelp, extras),
      note(scene, room, answering.seat(), entry.steps, challenger && picks(scene, challenger, room)),
    );
    const stage = h("div", { class: "stage turnable", "data-edge": edge }, h("div", {}, grid));
    const attributes = {
      class: "board felt",
      "data-seating": seating,
      "data-piles": game.traits.piles,
      "data-races": game.traits.races,
      "data-closing": Boolean(buildUp(scene)),
      "data-phase": game.phase,
      "data-race": game.race,
    };
    patch(board, h("div", attributes, effects.el, stage, stations.view()));
    fitWords(board);
  }

  return {
    show(update) {
      scene = sceneOf(update);
      stayAwake(scene.game.phase !== "over");
      stations.follow(scene);
      race.follow(scene);
      answering.show(scene);
      extras.show(scene);
      draw();
      menu.show(scene);
      voice.show(scene, answering.seat());
      clock.el.classList.remove("urgent");
      clock.show(scene.clocks.find(({ kind }) => kind !== "wait" && kind !== "hint"));
      guideFocus(scene);
      effects.show(scene);
    },
    draw,
    destroy() {
      stations.destroy();
      extras.destroy();
      closed.abort();
      clock.destroy();
      entry.destroy();
    },
  };
}
