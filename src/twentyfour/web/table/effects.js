// What an update's events look and sound like. None of it holds up the game.

import { cardBack, cardFace } from "../lib/cards.js";
import { animate, element, h } from "../lib/dom.js";
import { play } from "../lib/sound.js";
import { buildUp } from "./track.js";

/** @import {Event as GameEvent} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

const FLIGHT_MS = 650;

/** @type {Partial<Record<GameEvent["kind"], import("../lib/sound.js").Sound>>} */
const SOUNDS = {
  dealt: "deal",
  slapped: "slap",
  called: "tap",
  right: "right",
  wrong: "wrong",
  pass: "pass",
  over: "over",
};

/**
 * @param {HTMLElement} board
 * @param {HTMLElement[]} places
 */
export function createEffects(board, places) {
  const air = element(h("div", { class: "air", "aria-hidden": true }));

  /** @param {number | string | null} seat */
  const plateOf = (seat) =>
    board.querySelector(`[data-seat="${seat}"]`) ?? board.querySelector(".rivals-more");

  /**
   * A card's position and size in the air when it lies on an element.
   * @param {Element} spot
   */
  function lyingOn(spot) {
    const card = spot.querySelector(".pile:not([hidden]) .card");
    const { x, y, width, height } = (card ?? spot).getBoundingClientRect();
    const size = (spot.matches(".place") ? Math.max(width, height) : Math.min(height, 1.4 * width)) / 1.4;
    return { translate: `${x + width / 2 - 50}px ${y + height / 2 - 70}px`, scale: size / 100 };
  }

  /** @type {(face: import("../lib/dom.js").Markup, frames: Keyframe[], delay: number, duration?: number) => void} */
  function fly(face, frames, delay, duration = FLIGHT_MS) {
    const card = element(face);
    air.append(card);
    animate(card, frames, { duration, delay, easing: "ease-in-out", fill: "both" }).then(() => card.remove());
  }

  /**
   * @param {import("../lib/wire.js").Outcome["cards"]} faces the layout's
   * @param {Pick<GameEvent, "source" | "target" | "count">} move
   * @param {Set<number>} left the places whose cards have not yet gone
   */
  function travel(faces, { source, target, count }, left = new Set(faces.keys())) {
    const to = target === "middle" ? places[3] : target === "aside" ? null : plateOf(target);
    for (let turn = 0; turn < count; turn += 1) {
      const delay = 250 + 70 * turn;
      if (source !== "layout") {
        const from = plateOf(source);
        if (!from || !to) return;
        const [start, end] = [lyingOn(from), lyingOn(to)];
        fly(cardBack(), [start, { scale: 0.7, rotate: `${12 * turn - 18}deg` }, end], delay, 1.3 * FLIGHT_MS);
        continue;
      }
      // A taker's own cards first. Which of two was swapped is not told, so a back stands for it.
      const place = [...left].find((at) => faces[at]?.owner === target) ?? [...left][0];
      if (!faces[place]) return;
      left.delete(place);
      const unknown = faces.filter((face) => face.owner === target).length > count;
      const start = lyingOn(places[place]);
      const away = {
        translate: `${innerWidth + 100}px ${innerHeight / 3}px`,
        rotate: "40deg",
        scale: start.scale,
      };
      fly(unknown ? cardBack() : cardFace(faces[place]), [start, to ? lyingOn(to) : away], delay);
    }
  }

  function dealBacks() {
    places.forEach((place, at) => {
      const back = place.firstElementChild;
      const frames = [{ opacity: 0, scale: 0.6, translate: "0 -40%", rotate: "-12deg" }, { opacity: 1 }];
      // The faces replace these backs outright, so an early deal never waits for this.
      if (back) animate(back, frames, { duration: 300, delay: 900 + 110 * at, fill: "backwards" });
    });
  }

  /** @param {Scene} scene */
  function show(scene) {
    const { events, game, mine } = scene;
    const count = game.puzzle[1];
    const left = new Set([...places.keys()].slice(0, count));
    // Flying cards would hide a new layout, and at the end there are no piles on show to fly to.
    const flying = !events.some(({ kind }) => kind === "dealt" || kind === "over");
    for (const event of events) {
      const ownSlap = event.kind === "slapped" && mine.includes(event.seat ?? -1);
      const sound = event.kind === "dealt" && buildUp(scene) ? "drums" : SOUNDS[event.kind];
      if (sound && !ownSlap && !game.stopped) play(sound);
      if (event.kind === "dealt") air.replaceChildren();
      if (event.kind === "moved" && flying) travel(game.outcome?.cards ?? [], event, left);
      const plate = event.kind === "slapped" && plateOf(event.seat);
      if (plate) animate(plate, [{ scale: 1.15 }, { scale: 1 }], { duration: 250 });
    }
    if (game.phase === "result" && left.size < count) dealBacks();
  }

  return { el: air, show, travel };
}
