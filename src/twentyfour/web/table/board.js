// A game being played: puts the parts of the table together, and shows each update on all of them.

import { announce } from "../lib/announce.js";
import { createClock } from "../lib/clock.js";
import { fill, h, keyIsTaken, loadStyle, set } from "../lib/dom.js";
import { createAnswering } from "./answering.js";
import { createEffects } from "./effects.js";
import { createMenu } from "./menu.js";
import { createNote } from "./note.js";
import { createPanel } from "./panels.js";
import { createRace, createShield } from "./race.js";
import { createRivals } from "./rivals.js";
import { sceneOf } from "./scene.js";
import { createStations, sitAround } from "./stations.js";
import { createVoice, layoutAloud } from "./voice.js";

/** @import {Room, RoomView} from "../lib/wire.js" */

await Promise.all(
  ["board", "station", "plate", "panels"].map((name) => loadStyle(`./${name}.css`, import.meta.url)),
);

/**
 * @param {HTMLElement} root
 * @param {Room} room
 * @returns {RoomView}
 */
export function create(root, room) {
  /** @type {import("./scene.js").Scene} */
  let scene;
  let turn = "";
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
  const panel = createPanel(room);
  const effects = createEffects(board, entry.places);
  const voice = createVoice();
  const clock = createClock((seconds) => clock.el.classList.toggle("urgent", voice.warn(scene, seconds)));

  const cards = h("div", { class: "layout" }, entry.cards);
  const face = h("div", { class: "stage-face" }, rivals.el, clock.el, cards, panel.el, note.el);
  const stage = h("div", { class: "stage turnable" }, face);
  fill(root, fill(board, stage, stations.el, effects.el));

  /** Seat everyone, and turn the middle of the table to whoever answers, until the next deal. */
  function arrange() {
    const { game, mine } = scene;
    stations.show(scene);
    const seating =
      mine.length < 2 ? (mine.length ? "alone" : "watching") : sitAround() ? "around" : "abreast";
    const facing = answering.seat() ?? (game.phase === "result" ? game.outcome?.seat : null);
    set(stage, { "data-edge": stations.edgeOf(facing) });
    set(board, {
      "data-seating": seating,
      "data-seats": mine.length,
      "data-kind": game.kind,
      "data-phase": game.phase,
      "data-race": game.race,
    });
  }

  /** Move the focus when there is something new to do, or when what held it has gone. */
  function guideFocus() {
    const { game, you, held } = scene;
    const next = [game.phase, held, answering.seat(), you.seats.map((own) => own.choices)].join("/");
    const active = document.activeElement;
    const lost =
      !active || active.matches("body, :disabled, [tabindex='-1']") || !active.getClientRects().length;
    const mustAct =
      answering.seat() !== null || you.seats.some((own) => own.can.length) || game.phase === "over";
    const moved = next !== turn && (mustAct || held);
    turn = next;
    if (!(lost || moved) || document.querySelector("dialog[open]")) return;
    if (answering.seat() !== null) return entry.focus();
    const wanted = [
      ".overlay button",
      ".choice",
      ".station-main > button",
      ".overlay:not([hidden])",
      ".note",
    ];
    const target = wanted.map((selector) => board.querySelector(selector)).find(Boolean);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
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
      guideFocus();
      effects.show(scene);
    },
    destroy() {
      closed.abort();
      clock.destroy();
      entry.destroy();
    },
  };
}
