// Starting a lesson. It asks one thing: how many devices the class has.

import { HAS_SERVER } from "../lib/app.js";
import { openDialog } from "../lib/dialog.js";
import { button, focusOn, h } from "../lib/dom.js";
import { load } from "../lib/needs.js";
import { keep, kept } from "../lib/storage.js";
import { t } from "../lib/texts.js";

/** @import {OptionsSent} from "../lib/wire.js" */

// A lesson starts with no clock and no fractions; the teacher can change both.
const LESSON = { format: "class", untimed: true, hands: { whole_numbers: true } };

/** @returns {{devices?: string, tablets?: number, atBoard?: OptionsSent}} */
const lastLesson = () => Object(kept("own.lesson"));

/** @param {ReturnType<typeof lastLesson>} change */
export const rememberLesson = (change) => keep("own.lesson", { ...lastLesson(), ...change });

/** @param {(options: OptionsSent, requests: import("../lib/connection.js").Request[]) => unknown} open */
export async function beginLesson(open) {
  const { devices: last, tablets = 4, atBoard } = lastLesson();
  /** @type {Record<string, () => unknown>} */
  const ways = {
    none: () => open({ ...LESSON, teams: 2, ...atBoard }, [{ type: "start" }]),
    few: () => open({ ...LESSON, tablets }, []),
    each: () => open(LESSON, [{ type: "deal", on: true }]),
  };
  if (!HAS_SERVER) return ways.none();
  await load({ styles: ["widgets/devices"], texts: ["teams"] });
  /** @param {string} devices */
  function pick(devices) {
    dialog.close();
    rememberLesson({ devices });
    ways[devices]();
  }
  const choices = Object.keys(ways).map((way) =>
    button([t(`teams.${way}`), " ", h("small", {}, t(`teams.${way}_about`))], () => pick(way), {
      class: way === last ? "devices primary" : "devices",
      "aria-current": way === last,
    }),
  );
  const dialog = openDialog(t("teams.devices"), () => choices);
  focusOn(dialog, last ? ".primary" : ".devices");
}
