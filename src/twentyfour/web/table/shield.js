// Keeps a slap from landing on whatever takes the slap button's place.

const SHIELD_MS = 350;

/**
 * While the shield is up, the controls near the slap button ignore fingers and the space bar. It stays up
 * until every press has ended, so a slap that is held, doubled or late never works the control that follows.
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 */
export function createShield(board, signal) {
  /** @type {Set<number | string>} */
  const held = new Set();
  let timer = 0;
  const isUp = () => board.classList.contains("shielded");
  const lower = () => board.classList.remove("shielded");

  /** @param {PointerEvent | KeyboardEvent} event */
  function track(event) {
    const isKey = event instanceof KeyboardEvent;
    if (isKey && event.key === "Enter" && event.repeat) event.preventDefault();
    if (isKey && event.code !== "Space") return;
    const press = isKey ? event.code : event.pointerId;
    if (isKey && isUp() && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    if (event.type.endsWith("down")) {
      if (!isUp()) held.add(press);
    } else if (held.delete(press) && isUp()) raise();
  }

  function raise() {
    board.classList.add("shielded");
    clearTimeout(timer);
    // A press whose end never comes, as when the window loses the focus, must not lock the controls.
    timer = setTimeout(lower, held.size ? 4 * SHIELD_MS : SHIELD_MS);
  }

  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointerup",
    "pointercancel",
    "keydown",
    "keyup",
  ])) {
    addEventListener(type, track, { capture: true, signal });
  }
  addEventListener("blur", () => held.clear(), { signal });
  return raise;
}
