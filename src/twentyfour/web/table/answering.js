// Joins the card entry to the table: whose turn it is to use it, and what it sends.

import { announce, toast } from "../lib/announce.js";
import { createEntry } from "../lib/entry.js";
import { DOUBLE_MS } from "../lib/guard.js";
import { play } from "../lib/sound.js";
import { say, t } from "../lib/texts.js";
import { shortName } from "./plate.js";
import { attempt, slapsByTouch } from "./wording.js";

/** @import {GiveUp, NoSolution, Steps, TypedAnswer} from "../lib/wire.js" */
/** @import {Room} from "./room.js" */
/** @import {Scene} from "./scene.js" */

const [TYPING_MS, TYPING_SENT] = [150, 100];

/**
 * The cards with their owners' names: with three or four at the table, where one lies does not show that.
 * @param {Scene} scene
 */
function tagged({ game, members, reader }) {
  if (!game.traits.piles || game.players.length < 3) return game.cards;
  return game.cards.map((face) => {
    if (face.owner === null) return { ...face, tag: t("table.middle"), middle: true };
    return { ...face, tag: face.owner === reader ? t("table.you") : shortName(members[face.owner]) };
  });
}

/**
 * @param {Room} room
 * @param {import("./race.js").Race} race
 */
export function createAnswering(room, race) {
  /** @type {Scene} */
  let scene;
  /** @type {number | null} The seat at this screen that is using the entry. */
  let seat = null;
  let dealt = "";
  let unanswered = 0;
  let [draft, typingTimer] = ["", 0];
  /** @type {{raceKey: string, place: number} | null} The card whose touch was the slap. */
  let touched = null;
  /** @type {Event} A slap counts from when the finger came down. */
  let down;

  function showDraft() {
    typingTimer = 0;
    room.tell({ type: "typing", race: scene.game.race, text: draft.slice(-TYPING_SENT) });
  }

  const entry = createEntry({
    onTaps(taps, madeTarget, complete) {
      const { traits } = scene.game;
      if (complete || !traits.private) give({ type: "steps", taps });
      if (complete && !madeTarget && traits.races) announce(t("table.not_target", { target: scene.target }));
    },
    onTyping(text) {
      draft = text;
      // A held key must not use up the messages that the answer itself needs.
      if (scene.game.phase === "answer" && !typingTimer) typingTimer = setTimeout(showDraft, TYPING_MS);
    },
    onText: (text) => give({ type: "answer", text }),
  });

  entry.cards.addEventListener("pointerdown", (event) => (down = event));

  /** @param {number} place */
  function touch(place) {
    const now = new Event("touch");
    touched = { raceKey: scene.raceKey, place };
    race.slap(scene.mine[0], down && now.timeStamp - down.timeStamp < DOUBLE_MS ? down : now);
  }

  /** @param {import("../lib/connection.js").Without<Steps | TypedAnswer | NoSolution | GiveUp, "id" | "race">} move */
  async function give(move) {
    const [giver, { raceKey, game }] = [seat, scene];
    unanswered += 1;
    const refusal = await room.send({ ...move, seat: giver, race: game.race });
    unanswered -= 1;
    if (refusal) return toast(say(refusal.why));
    const tried = scene.you.seats.find((own) => own.seat === giver)?.tried;
    if (!game.traits.private || raceKey !== scene.raceKey || !tried) return;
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
      seat = you.seats.find((own) => own.can.includes("steps") && !game.aloud)?.seat ?? null;
      const key = [raceKey, game.traits.private && seat, game.cards.map((face) => face.card)].join("/");
      // A hold-up hides the cards, and must not cost anyone what they have entered.
      const kept = scene.held && dealt.startsWith(`${raceKey}/`);
      entry.cover(kept);
      if (!kept && key !== dealt) {
        entry.deal(tagged(scene), game.puzzle);
        dealt = key;
      }
      entry.enable(seat !== null);
      if (game.phase === "answer" && game.cards.length && !unanswered) entry.showTaps(game.taps);
      const choosers = game.slaps.length ? [] : you.seats.filter((own) => own.can.includes("choose"));
      entry.offer(
        choosers.flatMap((own) => own.choices),
        (choice) => room.act({ type: "choose", choice, seat: game.cards[choice].owner, race: game.race }),
      );
      if (slapsByTouch(scene) && you.seats[0].can.includes("slap"))
        entry.offer([...game.cards.keys()], touch, "slap");
      if (seat === null || touched?.raceKey !== raceKey) return;
      entry.pick(touched.place);
      touched = null;
    },
  };
}

/** @typedef {ReturnType<typeof createAnswering>} Answering */
