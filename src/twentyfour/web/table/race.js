// Timing a slap.

import { toast } from "../lib/announce.js";
import { play } from "../lib/sound.js";
import { say } from "../lib/texts.js";

/** @import {Room} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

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
