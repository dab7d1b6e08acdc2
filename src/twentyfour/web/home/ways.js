// Every way in, under Play and Teach.

import { HAS_SERVER } from "../lib/app.js";
import { openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { needsServer } from "../lib/no-server.js";
import { isGuest, nameOf, otherPlayers } from "../lib/player.js";
import { recall } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { chosenPreset } from "../widgets/presets.js";
import { chooseBot, rivalName, wayLabel } from "./duel.js";

/** @import {Request} from "../lib/connection.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {OptionsSent} from "../lib/wire.js" */
/** @typedef {(options: OptionsSent, requests?: Request[]) => void} Open */
/**
 * @typedef {object} Way
 * @property {string} name names its texts, and its place if it opens no table
 * @property {string} sign a path on a 24 by 24 grid
 * @property {(open: Open, redraw: () => void) => void} [opens]
 * @property {() => string} [about] in place of its text
 * @property {boolean} [served] it needs other devices
 * @property {string} [alone] the text that it has with no server
 */

// Easier hands have more answers to find.
const HUNT = { format: "hunt", untimed: true, hands: { count: 5, hardest: 0.4 } };

/** @type {Record<string, Way[]>} */
const WAYS = {
  play: [
    {
      name: "bot",
      sign: "M5 8h14v11H5zM12 8V4M9 13h.01M15 13h.01M2 12v3M22 12v3",
      opens: chooseBot,
      about: rivalName,
    },
    {
      name: "friends",
      sign: "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18 14.2a6.5 6.5 0 0 1 3.5 5.8",
      opens: (open) => open({ preset: chosenPreset() }),
      alone: "site.any_game",
    },
    { name: "friend", sign: "M21 3L3 10l7 4 4 7zM10 14L21 3" },
    { name: "shared", sign: "M5 6h14v12H5zM9 2.5h6M9 21.5h6M1.5 10v4M22.5 10v4", opens: shareScreen },
    {
      name: "hunt",
      sign: "M10 3a7 7 0 1 0 .01 0M15 15l6 6",
      opens: (open) => open(HUNT, [{ type: "start" }]),
    },
    { name: "sprint", sign: "M12 6a7.5 7.5 0 1 0 .01 0M12 13.5l3-3M9.5 2.5h5" },
  ],
  teach: [
    {
      name: "lesson",
      sign: "M3 4h18v12H3zM9 16l-2 5M15 16l2 5M8 10h8",
      opens: async (open) => (await import("../widgets/lesson.js")).beginLesson(open),
    },
    { name: "desk", sign: "M2 10h20M4 10v10M20 10v10M13 10v6h7M7 10V5h6v5", served: true },
    {
      name: "championship",
      sign: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5q0 6 4 6M17 5h3.5q0 6-4 6M12 14v6M8 21h8",
      served: true,
    },
    { name: "worksheet", sign: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3" },
  ],
};

/** @type {(group: string, open: Open, redraw: () => void) => Child} */
export function ways(group, open, redraw) {
  const possible = WAYS[group].filter(({ served }) => HAS_SERVER || !served);
  const rows = possible.map(({ name, sign, opens, about, alone }) => {
    const key = (!HAS_SERVER && alone) || `home.${name}`;
    const content = wayLabel(sign, t(key), about?.() ?? t(`${key}_about`));
    return opens
      ? button(content, () => opens(open, redraw))
      : link(content, `/${name}`, { class: "button" });
  });
  const lacking = WAYS[group].filter((way) => !possible.includes(way)).map(({ name }) => t(`home.${name}`));
  const note =
    lacking.length > 0 && h("div", {}, h("p", { class: "muted" }, lacking.join(" · ")), needsServer());
  return h("div", { class: `ways ways-${group}` }, rows, note);
}

/**
 * Open a game at this screen, perhaps with another of this browser's players. More can be added in the lobby.
 * @param {Open} open
 */
function shareScreen(open) {
  const others = otherPlayers().filter((player) => !isGuest(player));
  /** @param {string} [profile] */
  const sitWith = (profile) =>
    open({ preset: chosenPreset(), spoken: recall("spoken") !== null }, [{ type: "add_guest", profile }]);
  if (!others.length) return sitWith();
  openDialog(t("home.with_whom"), () => [
    others.map((other) =>
      button([face(other.face), nameOf(other)], () => sitWith(other.token), { class: "big" }),
    ),
    button([face(), t("common.guest")], () => sitWith(), { class: "big" }),
  ]);
}
