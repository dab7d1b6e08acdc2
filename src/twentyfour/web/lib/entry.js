// Entering an answer: card, operator, card, and the two merge. Keys do the same, or it can be typed.

import { announce, toast } from "./announce.js";
import { cardBack, cardFace } from "./cards.js";
import { button, fill, h, keyIsTaken, loadStyle, set } from "./dom.js";
import { iconButton } from "./icons.js";
import { resultCard, slideOnto } from "./merging.js";
import { play } from "./sound.js";
import { stepList, stepText, work } from "./steps.js";
import { math, t } from "./texts.js";
import { createTyping } from "./typing.js";

await loadStyle("../style/entry.css", import.meta.url);

/** @typedef {import("./cards.js").Face} Face */
/** @typedef {import("./wire.js").Tap} Tap */

// Side by side on QWERTY, QWERTZ and AZERTY alike, and none is a card's letter or a key of table/station.js.
const PLACE_KEYS = ["C", "V", "B", "N"];
const OPERATORS = { "+": "plus", "-": "minus", "*": "times", "/": "divide" };
/** @type {Record<string, string>} */
const OPERATOR_KEYS = { "+": "+", "=": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

/**
 * @param {object} handlers
 * @param {(taps: Tap[], made24: boolean) => unknown} handlers.onTaps after each step and each undo
 * @param {(text: string) => unknown} handlers.onText when a typed answer is given
 */
export function createEntry({ onTaps, onText }) {
  /** @type {Face[]} */
  let faces = [];
  /** @type {Tap[]} */
  let taps = [];
  /** @type {number | null} */
  let selected = null;
  /** @type {string | null} */
  let operator = null;
  let enabled = true;
  /** @type {{places: number[], onPick: (place: number) => unknown} | null} */
  let offer = null;

  const places = PLACE_KEYS.map((key, place) =>
    button("", () => pickPlace(place), { class: "place", "data-key": key, "aria-keyshortcuts": key }),
  );
  const operators = Object.entries(OPERATORS).map(([op, name]) =>
    button(math(op), () => pickOperator(op), {
      class: "operator",
      value: op,
      "aria-label": t(`page.${name}`),
    }),
  );
  const undoButton = iconButton("undo", t("page.undo"), undo);
  const typeButton = iconButton("keyboard", t("page.type"), () => showTyping(true));
  const typing = createTyping(
    () => faces,
    onText,
    () => showTyping(false),
  );
  const pad = h("div", { class: "entry-pad" }, operators, undoButton, typeButton);
  const cards = h("div", { class: "entry-cards", role: "group", "aria-label": t("page.layout") }, places);
  const controls = h("div", { class: "entry-controls" }, pad, typing.el);
  const steps = h("div", { class: "entry-steps" });

  /** @param {Tap[]} some */
  const worked = (some) =>
    work(
      faces.map((face) => face.value),
      some,
    );

  function drawCards() {
    // A typed answer starts from the four cards, so its writer must see them.
    const shown = pad.hidden ? [] : taps;
    const now = worked(shown);
    places.forEach((place, at) => {
      const value = now?.places.get(at);
      const step = now?.steps[shown.map((tap) => tap[2]).lastIndexOf(at)];
      place.classList.toggle("empty", faces.length > 0 && !value);
      if (!faces.length)
        fill(place, cardBack(), h("span", { class: "visually-hidden" }, t("page.face_down")));
      else if (!value) fill(place, h("span", { class: "visually-hidden" }, t("page.used")));
      else fill(place, step ? resultCard(step) : cardFace(faces[at]));
    });
    fill(steps, shown.length > 0 && stepList(now?.steps ?? []));
    drawChoice();
  }

  function drawChoice() {
    places.forEach((place, at) => {
      const usable = enabled && faces.length > 0 && !place.matches(".empty");
      const offered = Boolean(offer?.places.includes(at));
      set(place, {
        "data-offered": offered,
        disabled: !usable && !offered,
        "aria-pressed": usable ? at === selected : null,
      });
      set(place, { "data-operator": at === selected && operator && math(operator) });
    });
    for (const key of operators) set(key, { disabled: !enabled, "aria-pressed": key.value === operator });
    set(undoButton, { disabled: !enabled, "aria-disabled": !taps.length && selected === null });
    typeButton.disabled = !enabled;
    typing.enable(enabled);
  }

  /** @param {Tap[]} next */
  function changeTaps(next) {
    const added = next.length > taps.length ? next.at(-1) : undefined;
    const leaving = added && places[added[0]].firstElementChild;
    taps = next;
    drawCards();
    if (!added || !leaving) return;
    play("merge");
    slideOnto(leaving, places[added[0]], places[added[2]]);
  }

  /** @param {number} place */
  function pickPlace(place) {
    if (places[place].disabled) return;
    if (offer) return offer.onPick(place);
    if (pad.hidden) showTyping(false);
    if (places[place].disabled) return;
    if (selected === null || operator === null || selected === place) {
      [selected, operator] = [selected === place ? null : place, null];
      play("tap");
      return drawChoice();
    }
    const next = [...taps, /** @type {Tap} */ ([selected, operator, place])];
    const step = worked(next)?.steps.at(-1);
    if (!step) return toast(t("refusal.zero_divisor"));
    const hadFocus = cards.contains(document.activeElement);
    [selected, operator] = [place, null];
    changeTaps(next);
    if (hadFocus) places[place].focus();
    announce(stepText(step));
    onTaps(taps, taps.length === 3 && step[3] === "24");
  }

  /** @param {string} op */
  function pickOperator(op) {
    if (selected === null) return toast(t("page.card_first"));
    operator = op;
    play("tap");
    drawChoice();
  }

  function undo() {
    const last = taps.at(-1);
    if (operator !== null || !last) {
      [selected, operator] = [operator === null ? null : selected, null];
      return drawChoice();
    }
    selected = null;
    changeTaps(taps.slice(0, -1));
    announce(t("page.undone"));
    onTaps(taps, false);
  }

  /** @param {boolean} on */
  function showTyping(on) {
    const hadFocus = typing.el.contains(document.activeElement);
    pad.hidden = on;
    typing.el.hidden = !on;
    [selected, operator] = [null, null];
    drawCards();
    if (on) typing.focus();
    else if (hadFocus) typeButton.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!faces.length || event.repeat || keyIsTaken(event) || !cards.offsetParent) return;
    const place = PLACE_KEYS.findIndex((key) => event.code === `Key${key}`);
    if (place >= 0) return pickPlace(place);
    if (!enabled) return;
    // The character goes on into the field, which has the focus by then.
    if (/^[\d(（]$/.test(event.key)) return showTyping(true);
    if (pad.hidden) return;
    if (event.key in OPERATOR_KEYS) pickOperator(OPERATOR_KEYS[event.key]);
    else if (event.key === "Backspace") undo();
    else return;
    event.preventDefault();
  }

  function reset() {
    [taps, selected, operator] = [[], null, null];
    typing.clear();
    drawCards();
  }

  addEventListener("keydown", onKey);
  drawCards();

  return {
    /** The three parts, stacked. A screen may place them itself instead. */
    el: h("div", { class: "entry" }, cards, steps, controls),
    cards,
    steps,
    controls,
    places,
    /**
     * Lay out four cards or, given none, four backs.
     * @param {Face[]} next
     */
    deal(next) {
      faces = next;
      reset();
      showTyping(false);
    },
    /** Take back every step, and what was typed. */
    reset,
    taps: () => taps,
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
      if (!on) [selected, operator] = [null, null];
      if (!on && pad.hidden) showTyping(false);
      drawChoice();
    },
    /**
     * Let some of the cards be picked for another purpose than an answer, or none.
     * @param {number[]} some
     * @param {(place: number) => unknown} onPick
     */
    offer(some, onPick) {
      offer = some.length ? { places: some, onPick } : null;
      drawChoice();
    },
    focus: () => (pad.hidden ? typing.focus() : places.find((place) => !place.disabled)?.focus()),
    destroy() {
      removeEventListener("keydown", onKey);
      typing.clear();
    },
  };
}

/** @typedef {ReturnType<typeof createEntry>} Entry */
