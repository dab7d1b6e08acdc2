// Showing a hand's answers: one is worked on the cards at the teacher's pace, and the others are a press away.

import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { button, h } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { stepText, work } from "../lib/steps.js";
import { math, say, t } from "../lib/texts.js";
import { createWorked } from "../widgets/worked.js";

/** @import {ShownAnswer} from "../lib/wire.js" */
/** @import {Scene} from "../table/scene.js" */

/**
 * @param {() => void} redraw
 * @param {(layoutKey: string) => import("./tapping.js").Given | undefined} atBoard a pupil's answer there
 */
export function createAnswers(redraw, atBoard) {
  const worked = createWorked();
  /** @type {Scene} */
  let scene;
  /** @type {ShownAnswer[] | null} None until the app has said. */
  let answers = [];
  let [hand, picked, made, unfolded] = ["", 0, 0, false];

  const values = () => scene.game.outcome?.cards.map((face) => face.value) ?? [];
  const slapped = () => (scene.game.outcome?.kind === "right" && scene.game.outcome.answer) || "";

  function ask() {
    const finders = scene.game.outcome?.answers.map((one) => one.finders);
    const body = { cards: values(), puzzle: scene.game.puzzle, finders, text: slapped() };
    return call("show_answers", { body: { ...body, ...atBoard(scene.layoutKey) } });
  }

  /** @param {ShownAnswer[]} found */
  function onReply(found) {
    // The room has just watched a slapper's steps.
    [answers, picked, made, unfolded] = [found, 0, slapped() ? values().length - 1 : 0, false];
    redraw();
  }
  // With none, the wall tells the hand's story, which has an answer.
  const loader = createLoader(ask, { onReply, onError: () => onReply([]) });

  /** @type {(answer: number, steps: number) => void} */
  function goTo(answer, steps) {
    [picked, made] = [answer, steps];
    const { taps, idea } = /** @type {ShownAnswer[]} */ (answers)[picked];
    const step = work(values(), taps.slice(0, made))?.steps.at(-1);
    announce(step ? stepText(step) : say(idea));
    redraw();
  }

  /** @param {ShownAnswer[]} all */
  function list(all) {
    // Written out too soon, an answer that nobody found would give its steps away.
    const open = all.filter(
      ({ finders, taps }, at) => finders || unfolded || (at === picked && made === taps.length),
    );
    const rows = open.map(({ text, finders }, at) => {
      const count = finders > 0 && scene.game.traits.private && t("projector.found_by", { count: finders });
      const label = [math(text), " ", count && h("small", {}, count)];
      return h(
        "li",
        {},
        button(label, () => goTo(at, 0), { "aria-pressed": at === picked }),
      );
    });
    const count = all.length - Math.max(open.length, 1);
    function unfold() {
      unfolded = true;
      redraw();
    }
    return h(
      "ul",
      { class: "plain wall-found", tabindex: -1, "aria-label": t("projector.answers") },
      rows,
      count > 0 && h("li", {}, button(t("projector.others", { count }), unfold)),
    );
  }

  return {
    /** @param {Scene} latest */
    follow(latest) {
      scene = latest;
      const { game, table, raceKey } = scene;
      const closed = table.lesson && game.phase === "result" && game.outcome ? raceKey : "";
      if (closed === hand) return;
      [hand, answers] = [closed, closed ? null : []];
      if (closed) loader.load();
      else loader.cancel();
    },
    /** @returns {import("./stage.js").Act | undefined} */
    act() {
      const { outcome } = scene.game;
      if (!outcome || answers?.length === 0) return;
      // A team's score says that it was right.
      const untold = ["story.an_answer", scene.game.rules.teams && "story.said_right"];
      const lines = outcome.story.filter(([key]) => !untold.includes(key));
      const told = lines.map((line) => h("p", { class: "wall-reason" }, h("b", {}, scene.tell(line))));
      if (!answers) return { news: told, next: [t("projector.step"), () => {}] };
      const { taps, words, idea } = answers[picked];
      worked.show({ faces: outcome.cards, taps, words, idea: say(idea) }, 2 * made);
      // A remote goes through every answer that the pupils found.
      const another = answers[picked + 1]?.finders > 0;
      return {
        cards: worked.el,
        news: [told, list(answers)],
        next:
          made < taps.length
            ? [t("projector.step"), () => goTo(picked, made + 1)]
            : another && [t("projector.another"), () => goTo(picked + 1, 0)],
        back: made > 0 && [t("projector.step_back"), () => goTo(picked, made - 1)],
      };
    },
    destroy: loader.cancel,
  };
}
