// A lesson's teams: the teacher's list of them, and what a team's tablet says.

import { MOST_TEAMS } from "../lib/constants.js";
import { chosen } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { chips } from "../lib/form.js";
import { iconButton } from "../lib/icons.js";
import { displayName, language, t } from "../lib/texts.js";
import { tableSwitch } from "./switch.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Update} from "../lib/wire.js" */
/** @import {Room} from "./room.js" */

/** @type {(count: number, onPick: (count: number) => unknown) => Child} */
export function teamCount(count, onPick) {
  /** @type {[string, number][]} */
  const counts = Array.from({ length: MOST_TEAMS - 1 }, (_, at) => [String(at + 2), at + 2]);
  return chips(t("teams.teams"), counts, String(count), (picked) => onPick(Number(picked)));
}

/**
 * Each team with its tablet and its pupils, and then who is absent. A press on a pupil moves them.
 * @type {(room: Room, update: Update) => Child}
 */
export function teamList(room, { table, you }) {
  const teams = table.members.filter(({ team }) => team);
  const places = [t("teams.absent"), ...teams.map(displayName)];
  const pupils = (you.teammates ?? [])
    .map((one) => ({ ...one, shown: displayName({ ...one, team: 0 }) }))
    .sort((a, b) => a.shown.localeCompare(b.shown, language()));

  /** @param {(typeof pupils)[0]} pupil */
  async function move({ id, shown }) {
    const team = await chosen(shown, places);
    if (team !== null) room.act({ type: "move_pupil", pupil: id, team });
  }

  /** @type {(team: number, ...tablet: Child[]) => Child} */
  const row = (team, ...tablet) =>
    h(
      "li",
      { key: team, class: "teams-colour", "data-team": team },
      h("div", { class: "row" }, h("h3", {}, places[team]), tablet),
      pupils.map((one) => one.team === team && button(one.shown, () => move(one), { key: one.id })),
    );
  const rows = teams.map(({ id, team = 0, away }) => {
    const label = t("teams.take_tablet", { name: places[team] });
    return row(
      team,
      h("small", {}, t(away ? "teams.no_tablet" : "teams.has_tablet")),
      !away && iconButton("close", label, () => room.act({ type: "remove", member: id, bar: false })),
    );
  });
  return [
    pupils.length > 0 && h("p", { class: "muted" }, t("teams.move_about")),
    h("ul", { class: "plain teams" }, rows, pupils.some(({ team }) => !team) && row(0)),
    tableSwitch(room, "lock", table.locked, t("lobby.lock")),
  ];
}

/**
 * On a team's tablet: its team and, while a hand is open, whose turn it is to hold it.
 * @param {Update} update
 */
export function tabletSign({ table, you: { member, holder }, game }) {
  const team = table.members.find(({ id }) => id === member)?.team;
  const hand = game && game.phase !== "over" ? game.layout_number : 0;
  const turn = holder
    ? t("teams.holder", { name: displayName({ ...holder, team: 0 }) })
    : hand > 1 && t("teams.pass_on");
  const sign = { class: "teams-colour teams-sign", role: "status", "data-team": team };
  return team ? h("p", sign, displayName({ team }), " ", hand > 0 && h("b", {}, turn)) : null;
}
