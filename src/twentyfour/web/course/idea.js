// A lesson's idea, played out on cards. Every step is also written below them, to be read at any pace.

import { cardFace, cardName, facesFor } from "../lib/cards.js";
import { animate, button, element, h, render } from "../lib/dom.js";
import { resultCard } from "../lib/merging.js";
import { stepLine, stepText, work } from "../lib/steps.js";
import { math, t } from "../lib/texts.js";

// A step has two beats: its cards are picked, and then they merge.
const BEAT_MS = 1400;
const SLIDE_MS = 600;

/** @param {import("../lib/wire.js").CourseTopic} lesson */
export function createIdea({ name, examples }) {
  const el = element(h("section", { class: "idea felt", "aria-label": t("course.example") }));
  let [example, beat, timer] = [0, 0, 0];

  function draw() {
    const { cards, taps, words } = examples[example];
    const [faces, made] = [facesFor(cards), Math.floor(beat / 2)];
    const [steps, now] = [work(cards, taps)?.steps ?? [], work(cards, taps.slice(0, made))];
    const picked = beat % 2 ? taps[made] : undefined;
    const places = faces.map((face, at) => {
      const step =
        steps[
          taps
            .slice(0, made)
            .map((tap) => tap[2])
            .lastIndexOf(at)
        ];
      const card = now?.places.has(at) && (step ? resultCard(step) : cardFace(face));
      const state = !card ? "empty" : picked?.[0] === at || picked?.[2] === at ? "idea-picked" : "";
      return h(
        "div",
        { class: `place ${state}`, "data-operator": picked?.[0] === at && math(picked[1]) },
        card,
      );
    });
    const lines = steps.map((step, at) =>
      h(
        "li",
        { "aria-current": at === Math.ceil(beat / 2) - 1 ? "step" : null },
        h("span", {}, t(words[at], { right: step[2], result: step[3] })),
        " ",
        h("span", { role: "img", "aria-label": stepText(step) }, stepLine(step)),
      ),
    );
    const dealt = t("learn.dealt", { cards: faces.map(cardName) });
    const control = timer ? "course.pause" : isOver() ? "course.watch_again" : "course.play";
    render(
      el,
      h("p", { class: "idea-said" }, t(`course.idea_${name}`)),
      h("div", { class: "entry-cards", role: "img", "aria-label": dealt }, places),
      h("ol", { class: "plain idea-steps" }, lines),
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
    const places = /** @type {NodeListOf<HTMLElement>} */ (el.querySelectorAll(".place"));
    const tap = beat % 2 ? examples[example].taps[(beat - 1) / 2] : undefined;
    const copies = tap && [tap[0], tap[2]].map((at) => places[at].firstElementChild?.cloneNode(true));
    beat += 1;
    if (isOver()) pause();
    else draw();
    if (tap && copies) slide(places[tap[0]], places[tap[2]], /** @type {Element[]} */ (copies));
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

/**
 * Copies of the two cards as they were: one crosses to the other, and both give way to what they make.
 * @type {(from: HTMLElement, onto: HTMLElement, copies: Element[]) => void}
 */
function slide(from, onto, [moving, waiting]) {
  const away = `${from.offsetLeft - onto.offsetLeft}px 0`;
  /** @type {(card: Element, translate: string) => void} */
  function merge(card, translate) {
    card.classList.add("idea-copy");
    onto.append(card);
    const frames = [{ translate }, { translate: "0 0", opacity: 1, offset: 0.7 }, { opacity: 0 }];
    animate(card, frames, { duration: SLIDE_MS, easing: "ease-in-out" }).then(() => card.remove());
  }
  merge(waiting, "0 0");
  merge(moving, away);
}
