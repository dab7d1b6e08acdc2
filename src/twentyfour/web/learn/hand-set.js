// Runs a set of hands, one solo after another: practice, a daily five, a stop of the path, an assignment.
// The app says how the set stands, so it goes on where it was left, on any device.

import { button, focusOn, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { createLoader } from "../lib/loader.js";
import { screenSignal } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { createSolo } from "./solo.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Hand, Solo, Ways} from "./solo.js" */
/** @typedef {{el: Child, destroy(): void}} Part */
/**
 * @typedef {object} Standing
 * @property {Hand[]} hands in order. The first that is open is played.
 * @property {boolean} [more] others are dealt after these
 */
/**
 * @template {Standing} S
 * @typedef {object} HandSet
 * @property {(before?: S, inPlay?: Hand, pressed?: boolean) => Promise<S>} deal is also asked now and then, for
 *   news. `pressed` if the player has just asked to go on.
 * @property {(standing?: S, inPlay?: Hand) => {head: Child, foot: Child}} frame
 * @property {(standing: S) => void} [onDealt]
 * @property {(standing: S) => Child} [result] once no hand is left
 * @property {(standing: S) => void} [onFinish] the last hand was ended here, and the result is on show
 * @property {(hand: Hand) => Ways} [ways]
 * @property {(error: unknown) => Child} [refused] in place of "Try again", if that would not help
 */

// How often to ask what was done elsewhere, and so also to notice midnight. Coming back to the tab asks at once.
const NEWS_MS = 30_000;

const MARKS = { unaided: "✓", helped: "?", missed: "✕" };

/**
 * @template {Standing} S
 * @param {HTMLElement} root
 * @param {HandSet<S>} set
 */
export function runHands(root, set) {
  /** @type {S | undefined} */
  let standing;
  /** @type {Hand | undefined} */
  let inPlay;
  /** @type {Solo | undefined} */
  let solo;
  /** @type {Part | undefined} Shown in place of the hands. */
  let cover;
  // The player has pressed to go on; and that was from a hand's answers.
  let [pressed, finishing] = [false, false];
  let introducing = false;
  const screen = screenSignal();

  const loader = createLoader(
    /** @param {boolean} [onward] the player is waiting for it */
    async (onward) => {
      if (onward) return { onward, dealt: await set.deal(standing, undefined, pressed) };
      return {
        onward,
        dealt: solo?.isEnding() ? undefined : await set.deal(standing, inPlay).catch(() => undefined),
      };
    },
    { onReply, onError, repeatMs: () => NEWS_MS },
  );

  /** @param {{onward?: boolean, dealt?: S}} reply */
  function onReply({ onward, dealt }) {
    if (!dealt || (!onward && (solo?.isEnding() || cover))) return;
    const same = !onward && dealt.hands.find(({ id }) => id === inPlay?.id);
    if (same) solo?.update(same);
    // What the app could not store is known only here.
    const own = [...(standing?.hands.filter(({ unsaved }) => unsaved) ?? []), same && inPlay];
    standing = {
      ...dealt,
      hands: dealt.hands.map((hand) => own.find((one) => one && one.id === hand.id) || hand),
    };
    set.onDealt?.(standing);
    if (same || cover) draw();
    else showNext();
  }

  /** @param {unknown} error */
  function onError(error) {
    if (!introducing) show({ el: set.refused?.(error) || failure(error, next), destroy() {} });
  }

  /** @param {Part} [part] */
  function show(part) {
    solo?.destroy();
    cover?.destroy();
    [inPlay, solo, cover, introducing] = [undefined, undefined, part, false];
    if (part) draw();
  }

  function showNext() {
    if (!standing) return;
    const { hands, more } = standing;
    show();
    inPlay = hands.find(({ open }) => open) ?? (more ? hands.at(-1) : undefined);
    const last = !more && hands.every((hand) => hand === inPlay || !hand.open);
    const onward = button(t(last ? "learn.see_result" : "learn.next"), onNext, { class: "primary big" });
    solo = inPlay && createSolo(inPlay, { ...set.ways?.(inPlay), onChange: draw, onward });
    draw();
    if (pressed && solo) solo.focus();
    else if (pressed) focusOn(root, ".learn-stage .primary");
    if (finishing && !solo) set.onFinish?.(standing);
    pressed = finishing = false;
  }

  function onNext() {
    finishing = true;
    next();
  }

  /** Go on to the next hand. One that is known is shown at once, and news of it follows. */
  async function next() {
    const known = standing?.hands.some(({ open }) => open);
    pressed = true;
    if (known) showNext();
    else if (cover) show();
    await loader.load(!known);
  }

  function draw() {
    const { head, foot } = set.frame(standing, inPlay);
    const stage = cover?.el ?? solo?.el ?? (standing && set.result?.(standing));
    render(
      root,
      h("header", { class: "learn-head" }, head),
      h("div", { class: "stack learn-stage" }, stage),
      h("footer", { class: "row" }, foot),
    );
  }

  root.classList.add("felt", "learn-table");
  draw();
  return {
    /** Deal, as if the screen had just been opened. */
    start() {
      pressed = Boolean(standing);
      standing = undefined;
      if (!introducing) show();
      return loader.load(true);
    },
    /** @param {() => Part} create something to look at first, such as a topic's idea */
    introduce(create) {
      if (screen.aborted) return;
      const { el, destroy } = create();
      show({ el: [el, button(t("course.your_turn"), next, { class: "primary big learn-onward" })], destroy });
      introducing = true;
    },
    draw,
    stop: () => show(),
  };
}

/** @type {(hands: Hand[], inPlay: Hand | undefined) => Child} */
export function pips(hands, inPlay) {
  const items = hands.map((hand, at) => {
    const { ending } = hand;
    const place = t("learn.hand_of", { number: at + 1, hands: hands.length });
    const label = ending ? `${place}: ${t(`learn.end_${ending}`)}` : place;
    const about = { class: `learn-pip ${ending ?? ""}`, role: "img", "aria-label": label, title: label };
    return h(
      "li",
      { "aria-current": hand === inPlay ? "step" : null },
      h("span", about, ending ? MARKS[ending] : at + 1),
    );
  });
  return h("ol", { class: "plain learn-pips" }, items);
}

/** @param {Hand[]} hands */
export const solvedOf = (hands) => hands.filter(({ ending }) => ending && ending !== "missed").length;
