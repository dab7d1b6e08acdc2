// Entering an answer: card, operator, card, and the two merge. Keys do the same, or it can be typed.

import { announce, toast } from "./announce.js";
import { cardBack, cardFace, cardName } from "./cards.js";
import { STANDARD_PUZZLE } from "./constants.js";
import { button, element, focusOn, h, keyIsTaken, patch, render } from "./dom.js";
import { namesCard, opensSum, PLACE_KEYS, placeOf, signOf } from "./entry-keys.js";
import { isMeant } from "./guard.js";
import { iconButton } from "./icons.js";
import { resultCard, slideOnto } from "./merging.js";
import { OPERATORS } from "./puzzle.js";
import { play } from "./sound.js";
import { stepList, stepText, work } from "./steps.js";
import { math, t } from "./texts.js";
import { createTyping } from "./typing.js";

/** @typedef {import("./cards.js").Face & {tag?: string, middle?: boolean}} Face The tag says whose it is. */
/** @typedef {import("./steps.js").Tap} Tap */

/**
 * @param {object} handlers
 * @param {(taps: Tap[], madeTarget: boolean, complete: boolean) => unknown} handlers.onTaps after each step
 *   and each undo
 * @param {(text: string) => unknown} handlers.onText when a typed answer is given
 * @param {(text: string) => unknown} [handlers.onTyping] as it is typed; empty on going back to the cards
 * @param {() => unknown} [handlers.onDraw] after any change, of a pick too
 */
export function createEntry({ onDraw, onTaps, onText, onTyping }) {
  /** @type {Face[]} */
  let faces = [];
  let puzzle = STANDARD_PUZZLE;
  /** @type {Tap[]} */
  let taps = [];
  /** @type {number | null} */
  let selected = null;
  /** @type {string | null} */
  let operator = null;
  let enabled = true;
  let typed = false;
  let covered = false;
  let keyed = "";
  /** @type {Element | null} About the last step. */
  let remark = null;
  /** @type {{places: number[], onPick: (place: number) => unknown, means: string} | null} */
  let offer = null;

  const places = PLACE_KEYS.map(() => element(h("button")));
  const typing = createTyping(() => ({ faces, puzzle }), {
    onText,
    onEdit: () => onTyping?.(typing.text()),
    onLeave: () => showTyping(false),
  });
  // In an application, NVDA and JAWS pass the letter keys on.
  const cards = element(
    h("div", { class: "entry-cards", role: "application", tabindex: -1, "aria-label": t("page.layout") }),
  );
  const controls = element(h("div", { class: "entry-controls" }));
  const steps = element(h("div", { class: "entry-steps" }));

  /** @param {Tap[]} some */
  const worked = (some) =>
    work(
      faces.map((face) => face.value),
      some,
    );

  /** @param {number} at the last step that ended there, if any did */
  function stepAt(at) {
    return worked(onShow())?.steps[
      onShow()
        .map((tap) => tap[2])
        .lastIndexOf(at)
    ];
  }

  // A typed answer starts from the cards as dealt, so its writer must see them.
  const onShow = () => (typed || covered ? [] : taps);
  const faceUp = () => faces.length > 0 && !covered;

  function draw() {
    const now = worked(onShow());
    places.forEach((place, at) => {
      patch(place, placeButton(at, faceUp() && !now?.places.has(at), stepAt(at)));
    });
    render(cards, places.slice(0, puzzle[1]));
    cards.style.setProperty("--cards", String(puzzle[1]));
    render(steps, onShow().length > 0 && stepList(now?.steps ?? []));
    render(controls, pad(), typing.el);
    typing.draw({ hidden: !typed, disabled: !enabled });
    onDraw?.();
  }

  /**
   * @param {number} at
   * @param {boolean} used
   * @param {import("./steps.js").Step} [step] the last one that ended here
   */
  function placeButton(at, used, step) {
    const usable = enabled && faceUp() && !used;
    const offered = Boolean(offer?.places.includes(at));
    const card = !faceUp() ? cardBack() : !used && (step ? resultCard(step) : cardFace(faces[at]));
    const unseen = (used || !faceUp()) && t(used ? "page.used" : "page.face_down");
    const dealt = faceUp() && !used && !step ? faces[at] : null;
    // Each card is an element of its own, so that it does not take over the animation of the one before.
    const lying = card && {
      ...card,
      attributes: { ...card.attributes, key: String(step ?? (faceUp() && faces[at].card)) },
    };
    return button([lying, unseen && h("span", { class: "visually-hidden" }, unseen)], () => pickPlace(at), {
      class: used ? "place empty" : "place",
      disabled: !usable && !offered,
      "aria-keyshortcuts": PLACE_KEYS[at],
      "aria-pressed": usable ? at === selected : null,
      "data-key": PLACE_KEYS[at],
      "data-means": offered ? offer?.means : "card",
      "data-offered": offered && offer?.means === "offer",
      "data-owner": dealt?.tag,
      "data-middle": dealt?.middle,
      "aria-description": dealt?.tag,
      "data-operator": at === selected && operator && math(operator),
    });
  }

  function pad() {
    const disabled = !enabled;
    const allowed = Object.entries(OPERATORS).filter(([op]) => puzzle[2].includes(op));
    const signs = allowed.map(([op, name]) =>
      button(math(op), () => pickOperator(op), {
        class: "operator",
        value: op,
        disabled,
        "aria-label": t(`page.${name}`),
        "aria-pressed": op === operator,
      }),
    );
    return h(
      "div",
      {
        class: "entry-pad",
        role: "application",
        "aria-label": t("page.signs"),
        hidden: typed,
        "--signs": signs.length,
      },
      signs,
      iconButton("undo", t("page.undo"), undo, {
        disabled,
        "aria-disabled": !taps.length && selected === null,
      }),
      iconButton("keyboard", t("page.type"), () => showTyping(true), { disabled }),
    );
  }

  /** @param {Tap[]} next */
  function changeTaps(next) {
    const added = next.length > taps.length ? next.at(-1) : undefined;
    const leaving = added && places[added[0]].firstElementChild;
    taps = next;
    remark?.remove();
    draw();
    if (!added || !leaving || covered) return;
    play("merge");
    slideOnto(leaving, places[added[0]], places[added[2]]);
  }

  /** @param {number} place */
  function pickPlace(place) {
    if (places[place].disabled) return;
    if (offer) return offer.onPick(place);
    if (typed) showTyping(false);
    if (places[place].disabled) return;
    if (selected === null || operator === null || selected === place) {
      [selected, operator] = [selected === place ? null : place, null];
      play("tap");
      return draw();
    }
    const next = [...taps, /** @type {Tap} */ ([selected, operator, place])];
    const step = worked(next)?.steps.at(-1);
    if (!step) return toast(t("refusal.zero_divisor"));
    const hadFocus = cards.contains(document.activeElement);
    [selected, operator] = [place, null];
    changeTaps(next);
    if (hadFocus) places[place].focus();
    announce(stepText(step));
    const [target, made] = [puzzle[0], step[3] === String(puzzle[0])];
    if (made && !complete()) remark = toast(t("page.cards_left", { target }));
    onTaps(taps, made && complete(), complete());
  }

  const complete = () => taps.length === faces.length - 1;

  /** @param {string} op */
  function pickOperator(op) {
    if (!puzzle[2].includes(op)) return toast(t("page.only_signs", { signs: [...puzzle[2]].join(" ") }));
    if (selected === null) return toast(t("page.card_first"));
    operator = op;
    announce(t(`page.${OPERATORS[op]}`));
    play("tap");
    draw();
  }

  function undo() {
    const last = taps.at(-1);
    if (operator !== null || !last) {
      if (selected !== null) announce(t(operator === null ? "page.card_undone" : "page.sign_undone"));
      [selected, operator] = [operator === null ? null : selected, null];
      return draw();
    }
    selected = null;
    changeTaps(taps.slice(0, -1));
    announce(t("page.undone"));
    onTaps(taps, false, false);
  }

  /** @param {boolean} on */
  function showTyping(on) {
    const hadFocus = typing.el.contains(document.activeElement);
    if (on !== typed && enabled) onTyping?.(on ? typing.text() : "");
    typed = on;
    [selected, operator] = [null, null];
    draw();
    if (on) typing.focus();
    else if (hadFocus) focusOn(controls, ".entry-pad > :last-child");
  }

  function readCards() {
    const left = [...(worked(onShow())?.places.keys() ?? [])].sort();
    const names = left.map((at) => stepAt(at)?.[3].replace("-", "−") ?? cardName(faces[at]));
    announce(t("page.cards_aloud", { cards: names.join("; ") }));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!faceUp() || event.repeat || event.key === "Shift" || keyIsTaken(event) || !cards.offsetParent)
      return;
    const [place, sign, letter] = [placeOf(event), signOf(event), namesCard(event, faces)];
    // The Ukrainian ace is on a key that picks a card, so only what follows shows that it began a sum.
    const begun = /[^\p{L}]$/u.test(keyed) ? keyed : "";
    keyed = !taps.length && (letter || (keyed && sign)) ? keyed + (sign ?? event.key) : "";
    if (place >= 0) return pickPlace(place);
    if (event.code === "KeyH") return readCards();
    if (!enabled) return;
    if (letter || opensSum(event)) {
      // It may be someone's late slap.
      if (!isMeant(places.find((one) => !one.disabled) ?? cards)) return;
      typing.begin(begun);
      // The character goes on into the field, which has the focus by then.
      return showTyping(true);
    }
    if (typed) return;
    if (sign) pickOperator(sign);
    else if (event.key === "Backspace") undo();
    else return;
    event.preventDefault();
  }

  function reset() {
    [taps, selected, operator, keyed] = [[], null, null, ""];
    remark?.remove();
    typing.clear();
    draw();
  }

  addEventListener("keydown", onKey);
  draw();

  return {
    cards,
    steps,
    controls,
    places,
    /**
     * Lay out a hand or, given no cards, their backs.
     * @param {Face[]} next
     * @param {import("./wire.js").Puzzle} [asked]
     */
    deal(next, asked = STANDARD_PUZZLE) {
      [faces, puzzle] = [next, asked];
      reset();
      showTyping(false);
    },
    /**
     * Turn the cards face down for a while. Whatever has been tapped or typed is there again afterwards.
     * @param {boolean} on
     */
    cover(on) {
      covered = on;
      draw();
    },
    /** @type {(some: Tap[], text: string) => void} Go on with an answer that was begun earlier. */
    resume(some, text) {
      taps = worked(some) ? some : [];
      typing.begin(text);
      showTyping(Boolean(text));
    },
    /** Take back every step, and what was typed. */
    reset,
    taps: () => taps,
    picked: () => ({ selected, operator, typed }),
    /** The taps that can be seen: none while an answer is being typed. */
    tapsOnShow: onShow,
    /**
     * Show steps made elsewhere.
     * @param {Tap[]} next
     */
    showTaps(next) {
      if (String(next) === String(taps)) return;
      [selected, operator] = [null, null];
      changeTaps(next);
    },
    /** @param {boolean} on */
    enable(on) {
      enabled = on;
      if (!on && !covered) showTyping(false);
      draw();
    },
    /**
     * Let some of the cards be picked for another purpose than an answer, or none.
     * @param {number[]} some
     * @param {(place: number) => unknown} onPick
     * @param {string} [means] to the press guard. Only an "offer" marks the cards.
     */
    offer(some, onPick, means = "offer") {
      offer = some.length ? { places: some, onPick, means } : null;
      draw();
    },
    pick: pickPlace,
    focus: () => (typed ? typing.focus() : places.find((place) => !place.disabled)?.focus()),
    destroy() {
      removeEventListener("keydown", onKey);
      typing.clear();
    },
  };
}

/** @typedef {ReturnType<typeof createEntry>} Entry */
