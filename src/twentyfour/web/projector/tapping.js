// A lesson with no devices: cards that a pupil at the board can tap, and a hint.

import { hintLines, nextHint } from "../learn/hints.js";
import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { WHOLE_ANSWER } from "../lib/constants.js";
import { h } from "../lib/dom.js";
import { createEntry } from "../lib/entry.js";
import { createLoader } from "../lib/loader.js";
import { say, t } from "../lib/texts.js";

/** @import {Scene} from "../table/scene.js" */
/** @typedef {{taps: import("../lib/steps.js").Tap[]} | {text: string}} Given */

/** @param {() => void} redraw */
export function createTapping(redraw) {
  /** @type {Scene} */
  let scene;
  let [hand, typed, verdict] = ["", "", ""];
  /** @type {Given | undefined} A right answer. */
  let given;
  /** @type {import("../lib/wire.js").Hints | undefined} */
  let hints;

  const position = () => ({ cards: scene.game.cards.map((face) => face.value), puzzle: scene.game.puzzle });

  function askHint() {
    // Before any step, the first hint only says that there is an answer. The last is for "Show the answers".
    const [taps, never] = [entry.tapsOnShow(), async () => false];
    return nextHint(
      { ...position(), id: "projector", taps, stage: hints?.stage ?? Number(!taps.length) },
      never,
    );
  }
  const hinting = createLoader(askHint, {
    onReply(reply) {
      [hints, verdict] = [reply, ""];
      announce(say(reply.stages[reply.stages.length - 1]));
      redraw();
    },
  });
  const checking = createLoader(() => call("check_answer", { body: { ...position(), answer: typed } }), {
    onReply: ({ correct, why }) => judge(correct ? { text: typed } : undefined, say(why)),
  });

  /** @type {(right: Given | undefined, otherwise: string) => void} */
  function judge(right, otherwise) {
    hinting.cancel();
    checking.cancel();
    [given, hints, verdict] = [
      right,
      undefined,
      right ? t("teams.made", { target: scene.target }) : otherwise,
    ];
    if (verdict) announce(verdict);
    redraw();
  }

  const entry = createEntry({
    onTaps: (taps, right, complete) =>
      judge(right ? { taps } : undefined, complete ? t("table.not_target", { target: scene.target }) : ""),
    onText(text) {
      typed = text;
      checking.load();
    },
  });

  return {
    /** @param {Scene} latest */
    follow(latest) {
      scene = latest;
      const { game, layoutKey, held } = scene;
      entry.cover(held);
      entry.enable(!held);
      if (!game.rules.teams || !game.cards.length || layoutKey === hand) return;
      hand = layoutKey;
      entry.deal(game.cards, game.puzzle);
      judge(undefined, "");
    },
    /** @param {string} layoutKey */
    given: (layoutKey) => (hand === layoutKey ? given : undefined),
    /** @returns {import("./stage.js").Act | undefined} */
    act() {
      const { game, held, target } = scene;
      if (!game.rules.teams || game.phase !== "race" || held) return;
      const more = !hints || (hints.next > 0 && hints.next < WHOLE_ANSWER);
      const asked = h("p", { class: "wall-headline wall-reason" }, verdict || t("table.make", { target }));
      return {
        cards: [entry.cards, entry.controls],
        news: [hints ? h("div", { class: "wall-hints" }, hintLines(hints)) : asked, entry.steps],
        back: more && !given && [t("table.hint"), hinting.load],
      };
    },
    destroy: entry.destroy,
  };
}
