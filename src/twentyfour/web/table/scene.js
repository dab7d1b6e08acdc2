// An update of a game in progress, with the things that every part of the board asks of it.

import { displayName, narrate } from "../lib/texts.js";

/** @import {MemberView, Phrase, Update, View} from "../lib/wire.js" */

/** @param {Update} update */
export function sceneOf(update) {
  const { table, you } = update;
  const game = /** @type {View} */ (update.game);
  const byId = new Map(table.members.map((member) => [member.id, member]));
  const members = table.seats.map(
    (id, seat) => /** @type {MemberView} */ ({ id, ...byId.get(id), by_bot: table.by_bots.includes(seat) }),
  );
  const names = members.map(displayName);
  const mine = you.seats.map((own) => own.seat);
  // At a shared screen, "you" would not say who.
  const reader = mine.length === 1 && !table.by_bots.includes(mine[0]) ? mine[0] : null;
  return {
    ...update,
    game,
    members,
    names,
    mine,
    reader,
    /** Tells this race from every other at the table. */
    raceKey: `${table.game_number}/${game.race}`,
    layoutKey: `${table.game_number}/${game.layout_number}`,
    held: game.phase !== "over" && (table.paused || table.waiting_for.length > 0),
    ranked: game.traits.piles || !table.ranking_hidden,
    target: game.puzzle[0],
    /** The seats that have beaten someone. */
    winners: game.standings.filter(({ won }) => won).map(({ seat }) => seat),
    /** @param {Phrase} phrase */
    tell: (phrase) => narrate(phrase, names, reader === null ? [] : [reader]),
    /** @param {number} id */
    memberName: (id) => displayName(byId.get(id) ?? {}),
  };
}

/** @typedef {ReturnType<typeof sceneOf>} Scene */
