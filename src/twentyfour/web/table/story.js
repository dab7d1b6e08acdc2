// The story of a game that has ended, as the app tells it, and the celebration.

import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { tokenFor } from "../lib/connection.js";
import { h } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { here, link } from "../lib/navigation.js";
import { current, onDevice } from "../lib/player.js";
import { recall } from "../lib/storage.js";
import { decimal, rankLetter, say, sentences, t } from "../lib/texts.js";

/** @import {Meaning, Story} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

export const needs = { styles: ["table/story"], texts: ["ending"] };

/** @type {(scene: Scene, meaning: Meaning | null) => string[]} */
function feats({ names, reader }, meaning) {
  if (!meaning?.game) return [];
  const { game, bests, first_win } = meaning;
  const lines = [
    ...(first_win ? [t("ending.first_win")] : []),
    ...bests.map((feat) => {
      const seconds = decimal((game.quickest_ms ?? 0) / 1000);
      return t(`ending.best_${feat}`, { seconds, count: game.run });
    }),
  ];
  return reader === null
    ? lines.map((text) => t("table.named", { name: names[game.seats[0]], text }))
    : lines;
}

/** @type {(scene: Scene, story: Story) => string[]} */
function lines({ tell }, { quickest, lines }) {
  const record = quickest && {
    player: quickest.seat,
    answer: quickest.answer,
    seconds: decimal(quickest.ms / 1000),
  };
  return [
    ...(record ? [tell([record.answer ? "ending.quickest" : "ending.quickest_said", record])] : []),
    ...lines.map(say),
  ];
}

/** @param {Story} story */
function nextLink({ next, cards }) {
  if (recall("own.path_duel") === here()) return link(t("ending.to_map"), "/course", { class: "button" });
  const place = next === "hand" ? `/practice?hand=${cards}` : `/${next}`;
  return (
    next &&
    link(t(`ending.next_${next}`, { cards: cards.map(rankLetter).join(" ") }), place, { class: "button" })
  );
}

/**
 * @param {import("./room.js").Room} room
 * @returns {import("./extras.js").Extra}
 */
export function create(room) {
  /** The game that has been asked about. */
  let asked = 0;
  /** @type {{story: Story, meanings: (Meaning | null)[]} | null} */
  let told = null;

  /** @type {(scene: Scene, story: Story, meanings: (Meaning | null)[]) => [string[], string[]]} */
  const inWords = (scene, story, meanings) => [
    [...(story.celebrate ? [t("ending.lesson_done")] : []), ...meanings.flatMap((one) => feats(scene, one))],
    lines(scene, story),
  ];

  /** @param {Scene} scene */
  async function ask(scene) {
    const { mine, table, winners, events } = scene;
    const game = { code: room.code, number: String(table.game_number) };
    const justEnded = events.some(({ kind }) => kind === "over");
    const won = winners.some(
      (seat) => (mine.includes(seat) && !table.by_bots.includes(seat)) || table.dealer === scene.you.member,
    );
    if (justEnded && won) celebrate();
    const players = mine.length > 1 ? onDevice() : mine.map(current);
    const [story, meanings] = await Promise.all([
      call("game_story", game, tokenFor(room.code)),
      Promise.all(players.map(({ token }) => call("game_meaning", game, token).catch(() => null))),
    ]);
    return { scene, story, meanings, cheer: justEnded && story.celebrate && !won };
  }

  const loader = createLoader(ask, {
    onReply({ scene, story, meanings, cheer }) {
      told = { story, meanings };
      room.redraw();
      announce(sentences(...inWords(scene, story, meanings).flat()));
      if (cheer) celebrate();
    },
    // The ending stands without its story.
    onError() {},
  });

  return {
    show(scene) {
      const number = scene.game.phase === "over" ? scene.table.game_number : 0;
      if (number === asked) return;
      [asked, told] = [number, null];
      if (number) loader.load(scene);
      else loader.cancel();
    },
    view(scene) {
      if (!told) return null;
      const [cheers, facts] = inWords(scene, told.story, told.meanings);
      return h(
        "div",
        { class: "story" },
        cheers.map((line) => h("p", { class: "story-cheer" }, line)),
        facts.map((line) => h("p", {}, line)),
        nextLink(told.story),
      );
    },
    destroy: loader.cancel,
  };
}
