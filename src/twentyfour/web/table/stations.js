// The seats that this screen plays: one near edge, up to four edges of a shared screen, or a watcher's bench.

import { fill, h, set } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { createStation } from "./station.js";

/** @import {Scene} from "./scene.js" */

/** Clockwise, by how many share the screen. */
const EDGES = [["bottom"], ["bottom", "top"], ["bottom", "left", "top"], ["bottom", "left", "top", "right"]];

/** People sit around a tablet, and side by side at a laptop. */
export const sitAround = () =>
  (recall("around") ?? (matchMedia("(pointer: coarse)").matches ? "yes" : "no")) === "yes";

/** @param {boolean} around */
export const setSitAround = (around) => remember("around", around ? "yes" : "no");

/**
 * @param {import("./station.js").Parts} parts
 * @param {AbortSignal} signal
 */
export function createStations(parts, signal) {
  const el = h("div", { class: "stations" });
  const bench = h("p", { class: "bench muted" }, t("table.watching"));
  /** @type {ReturnType<typeof createStation>[]} */
  let stations = [];
  /** @type {number[] | null} */
  let seats = null;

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
    (sitAround() && seats && EDGES[seats.length - 1]?.[seats.indexOf(seat ?? -1)]) || "bottom";

  /** @param {Scene} scene */
  function show(scene) {
    const { mine } = scene;
    if (!seats || String(mine) !== String(seats)) {
      seats = mine;
      stations = mine.map((seat, index) => createStation(seat, index, mine.length, parts));
      fill(el, mine.length ? stations.map((station) => station.el) : bench);
    }
    stations.forEach((station, index) => {
      set(station.el, { "data-edge": edgeOf(mine[index]) });
      station.show(scene);
    });
  }

  return { el, show, edgeOf };
}
