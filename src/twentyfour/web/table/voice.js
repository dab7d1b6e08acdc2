// The game by ear: each layout, slap, result and clock about to run out is announced once.

import { announce } from "../lib/announce.js";
import { cardName } from "../lib/cards.js";
import { isStandardPuzzle } from "../lib/puzzle.js";
import { play } from "../lib/sound.js";
import { stepText, work } from "../lib/steps.js";
import { math, say, sentences, t } from "../lib/texts.js";
import { headStart, oddsLines } from "./even.js";
import { scoreOf } from "./plate.js";
import { listening } from "./spoken.js";
import { buildUp } from "./track.js";
import {
  brief,
  choosing,
  decided,
  holdUp,
  layoutTitle,
  margin,
  ownWork,
  story,
  task,
  verdict,
} from "./wording.js";

/** @import {Scene} from "./scene.js" */

/** @type {Record<string, number>} The seconds left at which each kind of clock is about to run out. */
const LAST_SECONDS = { layout: 10, follow: 5, answer: 4, choose: 3 };
// With more players than this, their calls would drown the cards.
const CALLS_ANNOUNCED = 6;

/** @param {Scene} scene */
function layoutAloud(scene) {
  const { cards, puzzle, answer_count: count } = scene.game;
  const closing = buildUp(scene);
  return sentences(
    t("table.layout_aloud", { layout: layoutTitle(scene), cards: cards.map(cardName).join("; ") }),
    closing && t(closing),
    !isStandardPuzzle(puzzle) && task(puzzle),
    count !== null && t("table.answers_exist", { count }),
  );
}

/** @param {Scene} scene */
const missedAnswers = ({ game }) =>
  (game.outcome?.answers ?? []).filter(({ finders }) => !finders).map(({ answer }) => answer);

/** @param {Scene} scene */
function resultAloud(scene) {
  const { game, reader, you } = scene;
  const score = reader === null ? null : scoreOf(scene, reader);
  const own = game.traits.private && reader !== null ? ownWork(scene, you.seats[0]) : "";
  const missed = game.traits.counts_answers ? missedAnswers(scene) : [];
  return [
    own,
    ...story(scene),
    missed.length > 0 && t("table.missed", { answers: missed.map(math).join("; ") }),
    score && t("table.you_have", { score: t(score.unit, score) }),
  ];
}

export function createVoice() {
  /** @type {Set<string>} */
  const said = new Set();
  let layout = "";
  let wasHeld = false;
  let stepsHeard = 0;
  /** @type {number[]} The seats at this screen that must wait. */
  let waiting = [];

  /** @type {(key: string, ...lines: (string | null | false)[]) => void} */
  function once(key, ...lines) {
    if (said.has(key)) return;
    said.add(key);
    announce(sentences(...lines));
  }

  /**
   * @param {Scene} scene
   * @param {number | null} active the seat at this screen that has the entry
   */
  function show(scene, active) {
    const { game, tell, held, mine } = scene;
    // After a hold-up the cards are turned up again, and so are read again.
    if (scene.layoutKey !== layout) said.clear();
    if (held !== wasHeld) said.delete(held ? "held" : "layout");
    [layout, wasHeld] = [scene.layoutKey, held];
    if (held) return once("held", holdUp(scene));
    if (!game.layout_number) once("brief", brief(scene), ...oddsLines(scene, "odds"));
    if (game.cards.length) once("layout", layoutAloud(scene), headStart(scene));
    for (const [seat] of game.phase === "result" || game.phase === "over" ? [] : game.slaps) {
      once(`slap/${game.race}/${seat}`, tell(["table.slaps", { player: seat }]), margin(scene));
    }
    for (const { kind, seat } of game.players.length > CALLS_ANNOUNCED ? [] : scene.events) {
      if (kind === "called" && game.traits.races)
        announce(tell([game.solvable ? "story.passed" : "table.calls", { player: seat }]));
    }
    if (scene.events.some(({ kind }) => kind === game.outcome?.kind))
      once(`result/${game.race}`, ...resultAloud(scene));
    const [own] = scene.you.seats;
    if (own?.can.includes("hint")) once("hint", t("table.hint_offered"));
    for (const hint of own?.hints ?? []) once(hint[0], say(hint));
    if (game.phase === "choose") once("choose", choosing(scene));
    const challenged = game.phase === "answer" && said.has("choose");
    if (game.aloud) once(`aloud/${game.race}`, ...listening(scene));
    else if (challenged || (game.rules.spoken && game.phase === "answer"))
      once(`answer/${game.race}`, tell(["table.answers", { player: game.answering }]));
    else if (active !== null && mine.length > 1)
      once(`turn/${game.race}/${active}`, t("table.turn", { name: scene.names[active] }));
    const barred = mine.filter((seat) => game.players[seat].waiting);
    for (const seat of game.phase === "race" ? waiting : []) {
      if (!barred.includes(seat)) announce(tell(["table.may_slap", { player: seat }]));
    }
    waiting = barred;
    if (game.phase === "over") once("over", verdict(scene), decided(scene), ...oddsLines(scene, "shrunk"));

    const watched = game.phase === "answer" && !mine.includes(game.answering ?? -1);
    const step = work(
      game.cards.map((face) => face.value),
      game.taps,
    )?.steps.at(-1);
    if (watched && step && game.taps.length > stepsHeard) announce(stepText(step));
    stepsHeard = game.taps.length;
  }

  /**
   * Whether the main clock is about to run out on someone at this screen.
   * @param {Scene} scene
   * @param {number} seconds
   */
  function warn({ clocks: [clock], you, game }, seconds) {
    if (seconds > (LAST_SECONDS[clock.kind] ?? -1) || !you.seats.some((own) => own.can.length)) return false;
    if (seconds)
      once(
        `clock/${clock.kind}/${clock.kind === "answer" && game.race}`,
        t("table.seconds_left", { count: seconds }),
      );
    // Speed earns nothing in work, so nothing there ticks or turns red.
    if (!game.traits.races) return false;
    if (seconds <= 3 && !said.has(`tick/${clock.kind}/${game.race}/${seconds}`)) play("tick");
    said.add(`tick/${clock.kind}/${game.race}/${seconds}`);
    return true;
  }

  return { show, warn };
}
