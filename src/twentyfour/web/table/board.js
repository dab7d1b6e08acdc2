// A game being played: puts the parts of the table together, and shows each update on all of them.

import { announce } from "../lib/announce.js";
import { createClock } from "../lib/clock.js";
import { fill, h, keyIsTaken, loadStyle, set } from "../lib/dom.js";
import { createAnswering } from "./answering.js";
import { createEffects } from "./effects.js";
import { createFocusGuide } from "./focus.js";
import { followKeyboard } from "./keyboard.js";
import { createMenu } from "./menu.js";
import { createNote } from "./note.js";
import { createPanel } from "./panels.js";
import { createRace } from "./race.js";
import { createRivals } from "./rivals.js";
import { sceneOf } from "./scene.js";
import { createShield } from "./shield.js";
import { createStations, sitAround } from "./stations.js";
import { createVoice, layoutAloud } from "./voice.js";

/** @import {Room, RoomView} from "../lib/wire.js" */

await Promise.all(
  ["board", "station", "plate", "panels", "keyboard"].map((name) =>
    loadStyle(`./${name}.css`, import.meta.url),
  ),
);

/**
 * @param {HTMLElement} root
 * @param {Room} room
 * @returns {RoomView}
 */
export function create(root, room) {
  /** @type {import("./scene.js").Scene} */
  let scene;

  const closed = new AbortController();
  const board = h("div", { class: "board felt" });

  const answering = createAnswering(room);
  const { entry } = answering;
  const race = createRace(room, () => stations.show(scene));
  const shield = createShield(board, closed.signal);
  const stations = createStations({ room, race, answering, shield }, closed.signal);
  const menu = createMenu(room, arrange);
  const rivals = createRivals(menu.showStandings);
  const note = createNote(entry.steps);
  const panel = createPanel(room, menu.showHelp);
  const effects = createEffects(board, entry.places);
  const guideFocus = createFocusGuide(board, answering, closed.signal);
  const voice = createVoice();
  const clock = createClock((seconds) => clock.el.classList.toggle("urgent", voice.warn(scene, seconds)));

  const cards = h("div", { class: "layout" }, entry.cards);
  const grid = h("div", { class: "stage-grid" }, rivals.el, clock.el, cards, panel.el, note.el);
  const stage = h("div", { class: "stage turnable" }, h("div", {}, grid));
  fill(root, fill(board, effects.el, stage, stations.el));
  followKeyboard(board, closed.signal);

  /** Seat everyone, and turn the middle of the table to whoever answers, until the next deal. */
  function arrange() {
    const { game, mine } = scene;
    stations.show(scene);
    const seating =
      mine.length < 2 ? (mine.length ? "alone" : "watching") : sitAround() ? "around" : "abreast";
    const facing = answering.seat() ?? (game.phase === "result" ? game.outcome?.seat : null);
    const edge = stations.edgeOf(facing);
    set(stage, { "data-edge": edge });
    // Of two rows of cards, the reader's own is the nearer, and a half turn leaves each where it lay.
    const ownFirst = game.players.length === 2 && game.kind === "piles" && mine[0] === 0;
    cards.classList.toggle("rows-swapped", ownFirst !== (edge === "top"));
    set(board, {
      "data-seating": seating,
      "data-seats": mine.length,
      "data-kind": game.kind,
      "data-phase": game.phase,
      "data-race": game.race,
    });
  }

  addEventListener(
    "keydown",
    (event) =>
      event.code === "KeyH" && !keyIsTaken(event) && scene?.game.cards.length && announce(layoutAloud(scene)),
    { signal: closed.signal },
  );

  return {
    show(update) {
      scene = sceneOf(update);
      race.follow(scene);
      answering.show(scene);
      arrange();
      rivals.show(scene);
      note.show(scene, answering.seat());
      panel.show(scene);
      menu.show(scene);
      voice.show(scene);
      clock.el.classList.remove("urgent");
      clock.show(scene.clocks.find(({ kind }) => kind !== "wait"));
      guideFocus(scene);
      effects.show(scene);
    },
    destroy() {
      closed.abort();
      clock.destroy();
      entry.destroy();
    },
  };
}
