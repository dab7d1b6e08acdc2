// The screen of a person who deals: made to be read from the back of a room.

import { announce } from "../lib/announce.js";
import { cardName } from "../lib/cards.js";
import { createClock } from "../lib/clock.js";
import { fill, h, loadStyle } from "../lib/dom.js";
import { write } from "../lib/form.js";
import { play } from "../lib/sound.js";
import { displayName, listed, loadTexts, t } from "../lib/texts.js";
import { createInvitation, createPeople } from "../lobby/people.js";
import { createDesk } from "./desk.js";
import { leaders } from "./ranking.js";
import { createStage } from "./stage.js";

/** @import {Game, Room, RoomView, Update} from "../lib/wire.js" */

await loadStyle("./projector.css", import.meta.url);

/** @type {Record<string, import("../lib/sound.js").Sound>} */
const SOUNDS = { dealt: "deal", slapped: "slap", right: "right", wrong: "wrong", pass: "pass", over: "over" };

/**
 * @param {HTMLElement} root
 * @param {Room} room
 * @returns {Promise<RoomView>}
 */
export async function create(root, room) {
  const [invitation, people] = await Promise.all([
    createInvitation(room),
    createPeople(room),
    loadTexts("projector"),
  ]);
  const [stage, desk, clock] = [createStage(), createDesk(room, people.el), createClock()];
  const heading = h("h1");
  const ranking = h("section", { class: "wall-leaders" });
  const side = h("aside", { class: "on-wall" }, invitation.el, ranking);
  const page = h(
    "div",
    { class: "felt projector" },
    h("header", {}, heading, clock.el),
    stage.el,
    side,
    desk.el,
  );
  fill(root, page);
  desk.focus();

  return {
    show(update) {
      const { table, events } = update;
      const game = /** @type {Game} */ (update.game);
      const members = new Map(table.members.map((member) => [member.id, member]));
      const names = table.seats.map((id) => displayName(members.get(id) ?? {}));
      page.dataset.phase = game.layout_number || game.phase === "over" ? game.phase : "before";
      write(heading, title(game));
      clock.show(update.clocks[0]);
      stage.show(update, game, names);
      fill(ranking, !table.ranking_hidden && leaders(game, names));
      invitation.show(update);
      people.show(update);
      desk.show(update, game);
      for (const { kind } of events) if (SOUNDS[kind]) play(SOUNDS[kind]);
      if (events.some(({ kind }) => kind === "dealt"))
        announce(`${title(game)}: ${listed(game.cards.map(cardName))}`);
    },
    destroy() {
      clock.destroy();
      desk.destroy();
    },
  };
}

/** @param {Game} game */
function title({ kind, phase, layout_number, layouts, rules }) {
  if (phase === "over") return t("projector.over");
  if (!layout_number) return t(`formats.${rules.format}_name`);
  return t(kind === "work" ? "projector.layout_work" : "projector.layout", {
    number: layout_number,
    total: layouts,
  });
}
