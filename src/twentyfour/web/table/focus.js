// Keeps the focus where the next thing is to be done.

/** @import {Scene} from "./scene.js" */

const MOST_WANTED_FIRST = [
  ".overlay .primary",
  // Not its buttons: a slap by key, made just as someone drops out, must not hand that seat to a bot.
  ".overlay[data-panel=waiting]",
  // Nor the names in bluff: a late slap by key must challenge nobody.
  ".station .pick",
  ".station-main > button",
  ".overlay",
  ".note",
];

/**
 * @param {HTMLElement} board
 * @param {import("./answering.js").Answering} answering
 * @param {AbortSignal} signal
 */
export function createFocusGuide(board, answering, signal) {
  let before = "";

  // To someone using a finger, a focus ring on the first card would look like a choice already made.
  board.classList.toggle("pointing", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", () => board.classList.add("pointing"), { signal });
  addEventListener("keydown", () => board.classList.remove("pointing"), { signal });

  /**
   * Moves the focus when there is something new to do, or when what held it has gone.
   * @param {Scene} scene
   */
  return ({ game, you, held }) => {
    const now = [game.phase, held, answering.seat(), you.seats.map((own) => own.choices)].join("/");
    const active = document.activeElement;
    const lost =
      !active ||
      active.matches("body, :disabled, [tabindex='-1'], .note:empty") ||
      !active.getClientRects().length;
    const toDo = held || game.phase === "over" || you.seats.some((own) => own.can.length);
    const due = lost || (now !== before && toDo);
    before = now;
    if (!due || document.querySelector("dialog[open]")) return;
    if (answering.seat() !== null) return answering.entry.focus();
    const first = MOST_WANTED_FIRST.map((selector) => board.querySelector(selector)).find(Boolean);
    // At a shared keyboard, Space and Enter would press the first player's button.
    const target = you.seats.length > 1 && first?.closest(".station") ? answering.entry.cards : first;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  };
}
