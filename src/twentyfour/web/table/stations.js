// The seats that this screen plays: one near edge, up to four edges of a shared screen, or a watcher's bench.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { createStation } from "./station.js";

/** @import {Scene} from "./scene.js" */

/** The edges that people sit at: clockwise, by how many share the screen. */
const EDGES = [["bottom"], ["bottom", "top"], ["bottom", "left", "top"], ["bottom", "left", "top", "right"]];

/** Whether people sit around the screen, as at a tablet, and not side by side, as at a laptop. */
export const sitAround = () =>
  (recall("around") ?? (matchMedia("(pointer: coarse)").matches ? "yes" : "no")) === "yes";

/** @param {boolean} around */
export const setSitAround = (around) => remember("around", around ? "yes" : "no");

/**
 * @param {import("./station.js").Parts} parts
 * @param {AbortSignal} signal
 */
export function createStations(parts, signal) {
  /** @type {ReturnType<typeof createStation>[]} */
  let stations = [];
  const seats = () => stations.map((station) => station.seat);

  addEventListener(
    "keydown",
    (event) => {
      for (const station of stations) station.onKey(event);
    },
    { signal },
  );

  /**
   * The edge at which a seat's player sits.
   * @param {number | null | undefined} seat
   */
  const edgeOf = (seat) =>
    (sitAround() && EDGES[stations.length - 1]?.[seats().indexOf(seat ?? -1)]) || "bottom";

  function destroy() {
    for (const station of stations) station.destroy();
  }

  /** @param {Scene} scene */
  function follow(scene) {
    const { mine } = scene;
    if (String(mine) !== String(seats())) {
      destroy();
      stations = mine.map((seat, index) => createStation(seat, index, mine.length, parts));
    }
    for (const station of stations) station.follow(scene);
  }

  const view = () =>
    h(
      "div",
      { class: "stations" },
      stations.map((station) => station.view(edgeOf(station.seat))),
      !stations.length && h("p", { class: "bench muted" }, t("table.watching")),
    );

  return { follow, view, edgeOf, destroy };
}
