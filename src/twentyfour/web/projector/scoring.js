// Teams with no devices: how many there are, their timer, and scoring by a tap.

import { CLOCKS } from "../lib/constants.js";
import { button, h } from "../lib/dom.js";
import { chips } from "../lib/form.js";
import { minutes, t } from "../lib/texts.js";
import { configure, wanted } from "../table/switch.js";
import { teamCount } from "../table/teams.js";
import { rememberLesson } from "../widgets/lesson.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Room} from "../table/room.js" */
/** @import {Scene} from "../table/scene.js" */

// The race in which a team has said that there is no solution.
let called = "";

/** @type {(room: Room, scene: Scene) => Child} */
export function scoreboard(room, { game, you, names, raceKey }) {
  const [open, no_solution] = [you.can.includes("score"), called === raceKey];
  const teams = game.players.map(({ points = 0 }, team) =>
    button(
      [h("span", {}, names[team]), " ", h("b", {}, points)],
      () => open && room.act({ type: "score", race: game.race, team, no_solution }),
      { class: "teams-colour", "data-team": team + 1, "aria-disabled": !open },
    ),
  );
  function toggleCall() {
    called = no_solution ? "" : raceKey;
    room.redraw();
  }
  return h(
    "div",
    { class: "wall-teams", role: "group", "aria-label": t("teams.score_about") },
    game.phase !== "over" && h("small", { "aria-hidden": true }, t("teams.score_about")),
    teams,
    open && !game.solvable && button(t("common.no_solution"), toggleCall, { "aria-pressed": no_solution }),
  );
}

/**
 * The choice of teams and timer, until the first deal.
 * @type {(room: Room, scene: Scene) => Child}
 */
export function setUp(room, { table }) {
  const options = wanted(room, table);
  /** @param {typeof options} change */
  function choose(change) {
    const { teams, untimed, clocks } = { ...options, ...change };
    rememberLesson({ atBoard: { teams, untimed, clocks } });
    configure(room, table, change);
  }
  const [standard, relaxed] = CLOCKS.layout.map((seconds) => minutes(seconds * 1000));
  return h(
    "div",
    { class: "wall-setup" },
    teamCount(options.teams ?? 2, (teams) => choose({ teams })),
    chips(
      t("teams.timer"),
      [
        ["none", t("lobby.none")],
        ["standard", standard],
        ["relaxed", relaxed],
      ],
      options.untimed ? "none" : (options.clocks ?? ""),
      (pace) => choose({ untimed: pace === "none", clocks: pace === "relaxed" ? pace : "standard" }),
    ),
  );
}
