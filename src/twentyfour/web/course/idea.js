// A topic's idea, which plays itself out on cards.

import { facesFor } from "../lib/cards.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/texts.js";
import { createWorked } from "../widgets/worked.js";

const BEAT_MS = 1400;

/** @param {import("../lib/wire.js").CourseTopic} topic */
export function createIdea({ name, examples }) {
  const { el, show } = createWorked();
  let [example, beat, timer] = [0, 0, 0];

  function draw() {
    const { cards, taps, words } = examples[example];
    const control = timer ? "course.pause" : isOver() ? "course.watch_again" : "course.play";
    show(
      { faces: facesFor(cards), taps, words, idea: t(`course.idea_${name}`) },
      beat,
      h(
        "div",
        { class: "learn-actions" },
        button(t(control), timer ? pause : () => playFrom(isOver() ? 0 : beat)),
        examples.length > 1 && button(t("course.another"), showAnother),
      ),
    );
  }

  const isOver = () => beat === 2 * examples[example].taps.length;

  function nextBeat() {
    beat += 1;
    if (isOver()) pause();
    else draw();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    draw();
  }

  /** @param {number} first */
  function playFrom(first) {
    clearInterval(timer);
    [beat, timer] = [first, setInterval(nextBeat, BEAT_MS)];
    draw();
  }

  function showAnother() {
    example = (example + 1) % examples.length;
    playFrom(0);
  }

  playFrom(0);
  return { el, destroy: () => clearInterval(timer) };
}
