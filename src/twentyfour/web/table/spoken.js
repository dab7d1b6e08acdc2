// An answer that is said aloud: the judge's two buttons, the slapper's way to the referee, and their keys.

import { button, h, keyIsTaken } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/texts.js";
import { keyHint } from "./slap-keys.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Room} from "./room.js" */
/** @typedef {{race: number, seat?: number}} By A dealer has no seat. */

/** @type {(label: Child, key: string, style: string, onPress: () => unknown) => Child} */
const keyed = (label, key, style, onPress) =>
  button([label, keyHint(key)], onPress, { key, class: `spoken ${style}`, "aria-keyshortcuts": key });

/** @type {(room: Room, by: By) => Child[]} */
export const verdictButtons = (room, by) => [
  keyed([icon("check"), t("table.right")], "R", "right", () =>
    room.act({ type: "verdict", right: true, ...by }),
  ),
  keyed([icon("close"), t("table.wrong")], "X", "wrong", () =>
    room.act({ type: "verdict", right: false, ...by }),
  ),
];

/** @type {(room: Room, by: By) => Child} */
export const disputeButton = (room, by) =>
  keyed(t("table.dispute"), "D", "", () => room.act({ type: "dispute", ...by }));

/** @param {string} words in the place of the slap button */
export const cue = (words) => h("p", { class: "spoken-cue" }, words);

/**
 * Who is to speak, and what this screen is to do about it.
 * @param {import("./scene.js").Scene} scene
 * @returns {[string, string]}
 */
export function listening({ game, you, tell }) {
  const judges = [you, ...you.seats].some(({ can }) => can.includes("verdict"));
  const speaks = you.seats.some(({ can }) => can.includes("dispute"));
  const how = judges ? t("table.judge") : speaks ? t("table.may_dispute") : "";
  return [tell(["table.says", { player: game.answering }]), how];
}

// Of several judges at one keyboard, the first speaks for all.
addEventListener("keydown", (event) => {
  const control = document.querySelector(`.spoken[aria-keyshortcuts="${CSS.escape(event.code.slice(3))}"]`);
  if (control instanceof HTMLElement && !event.repeat && !keyIsTaken(event)) control.click();
});
