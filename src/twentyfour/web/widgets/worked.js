// An answer worked on cards, under the idea behind it. Every step is also written out, to be read at any pace.

import { cardFace, cardName } from "../lib/cards.js";
import { animate, element, h, render } from "../lib/dom.js";
import { resultCard } from "../lib/merging.js";
import { stepLine, stepText, work } from "../lib/steps.js";
import { math, t } from "../lib/texts.js";

/**
 * @typedef {object} Example
 * @property {import("../lib/cards.js").Face[]} faces
 * @property {import("../lib/steps.js").Tap[]} taps
 * @property {string[]} words for each tap, the key of what is said
 * @property {string} idea
 */

const SLIDE_MS = 600;

/** A stage for worked answers. It needs the stylesheet "widgets/idea", and the texts "course" and "learn". */
export function createWorked() {
  const el = element(h("section", { class: "idea felt", "aria-label": t("course.example") }));
  let shown = { answer: "", made: 0 };

  /**
   * @param {Example} example
   * @param {number} beat A step has two: its cards are picked, and then they merge.
   * @param {import("../lib/dom.js").Child} [controls]
   */
  function show({ faces, taps, words, idea }, beat, controls) {
    const [cards, made] = [faces.map((face) => face.value), Math.floor(beat / 2)];
    const [steps, now] = [work(cards, taps)?.steps ?? [], work(cards, taps.slice(0, made))];
    const picked = beat % 2 ? taps[made] : undefined;
    const ends = taps.slice(0, made).map((tap) => tap[2]);
    const places = faces.map((face, at) => {
      const step = steps[ends.lastIndexOf(at)];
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
        { "aria-current": at === Math.ceil(beat / 2) - 1 ? "step" : null, "data-ahead": beat <= 2 * at },
        h("span", {}, t(words[at], { right: step[2], result: step[3] })),
        " ",
        h("span", { role: "img", "aria-label": stepText(step) }, stepLine(step)),
      ),
    );
    const dealt = t("learn.dealt", { cards: faces.map(cardName) });
    const answer = `${cards} ${taps}`;
    const merged = answer === shown.answer && made === shown.made + 1 && taps[made - 1];
    const lying = /** @type {NodeListOf<HTMLElement>} */ (el.querySelectorAll(".place"));
    const pair = merged ? [lying[merged[0]], lying[merged[2]]] : [];
    const copies = pair.map((place) => /** @type {Element} */ (place.firstElementChild?.cloneNode(true)));
    shown = { answer, made };
    render(
      el,
      h("p", { class: "idea-said" }, idea),
      h("div", { class: "entry-cards", role: "img", "aria-label": dealt, "--cards": faces.length }, places),
      h("ol", { class: "plain idea-steps" }, lines),
      controls,
    );
    if (merged) slide(pair, copies);
  }

  return { el, show };
}

/**
 * Animate a step with copies of its two cards: one crosses to the other, and both give way to what they make.
 * @type {(places: HTMLElement[], copies: Element[]) => void}
 */
function slide([from, onto], [moving, waiting]) {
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
