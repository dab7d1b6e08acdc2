// The teams of a lesson with a few tablets, before it starts.

import { button, h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { tabletSign, teamCount, teamList } from "../table/teams.js";
import { rememberLesson } from "../widgets/lesson.js";

/** @type {(room: import("../table/room.js").Room, update: import("../lib/wire.js").Update) => import("../lib/dom.js").Child} */
export function teams(room, update) {
  const { table, you } = update;
  if (!you.can.includes("split_teams")) return tabletSign(update);
  let count = table.options.tablets ?? 0;
  for (const request of room.unanswered()) if (request.type === "split_teams") count = request.count;
  /** @param {number} tablets */
  function split(tablets) {
    rememberLesson({ tablets });
    room.act({ type: "split_teams", count: tablets });
  }
  return [
    h("h2", { class: "visually-hidden" }, t("teams.teams")),
    teamCount(count, split),
    teamList(room, update),
    you.teammates && button(t("teams.even_out"), () => split(count)),
  ];
}
