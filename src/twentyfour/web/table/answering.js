// Joins the card entry to the table: whose turn it is to use it, and what it sends.

import { announce, toast } from "../lib/announce.js";
import { createEntry } from "../lib/entry.js";
import { play } from "../lib/sound.js";
import { say } from "../lib/texts.js";
import { attempt } from "./wording.js";

/** @import {Request, Room} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

/** @param {Room} room */
export function createAnswering(room) {
  /** @type {Scene} */
  let scene;
  /** @type {number | null} The seat at this screen that is using the entry. */
  let seat = null;
  let dealt = "";
  let unanswered = 0;

  const entry = createEntry({
    onTaps(taps) {
      if (scene.game.phase === "answer" || taps.length === 3) give({ type: "steps", taps });
    },
    onText: (text) => give({ type: "answer", text }),
  });

  /** @param {Request} move */
  async function give(move) {
    const [giver, { raceKey, game }] = [seat, scene];
    unanswered += 1;
    const refusal = await room.send({ ...move, seat: giver, race: game.race });
    unanswered -= 1;
    if (refusal) return toast(say(refusal.why));
    const tried = scene.you.seats.find((own) => own.seat === giver)?.tried;
    if (game.kind !== "work" || raceKey !== scene.raceKey || !tried) return;
    announce(attempt(scene, tried));
    play(tried.correct ? "right" : "pass");
    // A wrong try stays, to be mended; after any other the cards are wanted for the next.
    if (seat === giver && (tried.correct || tried.reason === "repeated")) {
      entry.reset();
      entry.focus();
    }
  }

  return {
    entry,
    give,
    seat: () => seat,
    /** @param {Scene} next */
    show(next) {
      scene = next;
      const { game, you, raceKey } = scene;
      // In work at a shared screen, the seats take the entry in turn.
      seat = you.seats.find((own) => own.can.includes("steps"))?.seat ?? null;
      const key = [raceKey, game.kind === "work" && seat, game.cards.map((face) => face.card)].join("/");
      if (key !== dealt) entry.deal(game.cards);
      dealt = key;
      entry.enable(seat !== null);
      if (game.phase === "answer" && game.cards.length && !unanswered) entry.showTaps(game.taps);
      const choosers = game.slaps.length ? [] : you.seats.filter((own) => own.can.includes("choose"));
      entry.offer(
        choosers.flatMap((own) => own.choices),
        (choice) => room.act({ type: "choose", choice, seat: game.cards[choice].owner, race: game.race }),
      );
    },
  };
}

/** @typedef {ReturnType<typeof createAnswering>} Answering */
