// Small drawings, written as lists of coloured paths.

import { svg } from "./dom.js";

/** @typedef {[colour: string, path: string, strokeWidth?: number]} Shape Filled, unless it has a stroke. */

/** @type {(shapes: Shape[], transform?: string) => import("./dom.js").Markup} */
export const painted = (shapes, transform) =>
  svg(
    "g",
    { "stroke-linecap": "round", "stroke-linejoin": "round", transform },
    shapes.map(([colour, d, width]) =>
      svg("path", width ? { d, fill: "none", stroke: colour, "stroke-width": width } : { d, fill: colour }),
    ),
  );
