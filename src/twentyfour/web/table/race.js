// Timing a slap, and keeping it from landing on whatever takes the slap button's place.

import { toast } from "../lib/announce.js";
import { play } from "../lib/sound.js";
import { say } from "../lib/texts.js";

/** @import {Room} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

const SHIELD_MS = 350;

/**
 * @param {Room} room
 * @param {() => void} redraw
 */
export function createRace(room, redraw) {
  let [key, number] = ["", 0];
  // When the race began by this page's clock, counting from the painting of the faces.
  let start = 0;
  /** @type {Set<number>} The seats whose slap is on its way. */
  let pressed = new Set();

  return {
    /** @param {Scene} scene */
    follow({ raceKey, game, race_ms }) {
      if (raceKey === key || !game.cards.length) return;
      [key, number, pressed] = [raceKey, game.race, new Set()];
      start = performance.now() - race_ms;
      // A hidden tab paints nothing, and gains nothing by coming back late.
      if (document.hidden) return;
      requestAnimationFrame(() => {
        if (key === raceKey) start = performance.now() - race_ms;
      });
    },
    /** @param {number} seat */
    isPressed: (seat) => pressed.has(seat),
    /**
     * @param {number} seat
     * @param {Event} event its own time counts, not the moment that it is handled
     */
    async slap(seat, event) {
      const these = pressed;
      if (these.has(seat)) return;
      const answer = room.send({
        type: "slap",
        seat,
        race: number,
        ms: Math.max(0, event.timeStamp - start),
      });
      these.add(seat);
      play("slap");
      redraw();
      const refusal = await answer;
      these.delete(seat);
      if (refusal) toast(say(refusal.why));
      redraw();
    },
  };
}

/** @typedef {ReturnType<typeof createRace>} Race */

/**
 * While the shield is up, the controls near the slap button ignore fingers and the space bar. It stays up
 * until every press has ended, so a slap that is held, doubled or late never works the control that follows.
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 */
export function createShield(board, signal) {
  /** @type {Set<number | string>} */
  const held = new Set();
  let timer = 0;
  const isUp = () => board.classList.contains("shielded");
  const lower = () => board.classList.remove("shielded");

  /** @param {PointerEvent | KeyboardEvent} event */
  function track(event) {
    const isKey = event instanceof KeyboardEvent;
    if (isKey && event.key === "Enter" && event.repeat) event.preventDefault();
    if (isKey && event.code !== "Space") return;
    const press = isKey ? event.code : event.pointerId;
    if (isKey && isUp() && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    if (event.type.endsWith("down")) {
      if (!isUp()) held.add(press);
    } else if (held.delete(press) && isUp()) raise();
  }

  function raise() {
    board.classList.add("shielded");
    clearTimeout(timer);
    // A press whose end never comes, as when the window loses the focus, must not lock the controls.
    timer = setTimeout(lower, held.size ? 4 * SHIELD_MS : SHIELD_MS);
  }

  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointerup",
    "pointercancel",
    "keydown",
    "keyup",
  ])) {
    addEventListener(type, track, { capture: true, signal });
  }
  addEventListener("blur", () => held.clear(), { signal });
  return raise;
}
