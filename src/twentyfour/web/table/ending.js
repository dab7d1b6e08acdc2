// The end of a game: who won, the standings, and what to do next.

import { button, h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { say, sentences, t } from "../lib/texts.js";
import { evenGame } from "./even.js";
import { podium } from "./podium.js";
import { standings } from "./standings.js";
import { decided, story, verdict } from "./wording.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Room} from "./room.js" */
/** @import {Scene} from "./scene.js" */

// Longer standings than this would push the story out of sight.
const SHORT_LIST = 4;

/**
 * What Play again would start, and with whom.
 * @param {Scene} scene
 */
function lineUp({ table, memberName, members, reader }) {
  if (table.problem) return say(table.problem);
  // A reader with no name is only ever "you".
  const unsaid = reader !== null && !members[reader].name && table.line_up.length > 1 && members[reader].id;
  const names = table.members
    .filter(({ id }) => table.line_up.includes(id) && id !== unsaid)
    .map(({ id, away }) => (away ? t("table.absent", { name: memberName(id) }) : memberName(id)));
  const listed = names.length > SHORT_LIST ? t("table.players", { count: names.length }) : names;
  return t("table.line_up", { format: t(`formats.${table.format}_name`), names: listed });
}

/** @type {(scene: Scene, room: Room, told: Child) => Child[]} */
export function ending(scene, room, told) {
  const { table, you, game } = scene;
  const watching = table.members.find((member) => member.id === you.member)?.watching;
  /** @type {(request: import("../lib/connection.js").Request, label: string, style?: string) => Child} */
  const offer = (request, label, style) =>
    you.can.includes(request.type) && button(t(label), () => room.act(request), { class: style });
  const review = `/t/${table.code}/review?game=${table.game_number}`;
  const crowd = game.standings.length > SHORT_LIST;
  // The winner's own story takes this room, and the top bar still has the last result.
  const won = scene.winners.includes(scene.reader ?? -1);
  const lastWord = game.traits.piles && !game.stopped && !won && sentences(...story(scene));
  return [
    h("h2", {}, verdict(scene)),
    h(
      "div",
      {
        class: "ending-detail",
        "data-scrolls": true,
        tabindex: 0,
        role: "group",
        "aria-label": t("table.standings"),
      },
      scene.ranked && podium(scene, crowd),
      table.decided && h("p", {}, decided(scene)),
      crowd && told,
      (crowd || !scene.ranked) && standings(scene),
      (table.even?.on || table.even?.offered) && evenGame(room, scene),
      !crowd && told,
      lastWord && h("p", { class: "muted" }, lastWord),
    ),
    !table.directed &&
      h(
        "div",
        { class: "ending-actions" },
        h("p", { class: "line-up muted", role: "status" }, lineUp(scene)),
        offer({ type: "start" }, "table.rematch", "primary big") ||
          h("p", { class: "muted" }, t("table.await_host")),
        watching && offer({ type: "watch", on: false }, "table.take_seat", "primary"),
        link(t("table.review"), review, { class: "button" }),
        offer({ type: "lobby" }, "table.to_lobby"),
      ),
  ];
}
