// Controls that work while other fingers are on the glass. Screens just listen for `click`.
//
// A browser sends no click for a tap that overlaps another touch, so this sends it. It follows touch events,
// because pointer events stop for every finger once one of them has slid.

import { beginPress, controlAt, endPress, isMeant } from "./guard.js";

// A finger that goes further is scrolling, and one that stays longer is resting.
const SLIDE_PX = 14;
const TAP_MS = 1000;

/** @param {TouchEvent} start */
function onTouchStart(start) {
  // Safari on a Mac has no touches, and is none the worse for it.
  if (!("touches" in start && "changedTouches" in start)) return;
  for (const touch of start.changedTouches) if (touch.target === start.target) follow(touch, start);
}

/**
 * @param {Touch} touch
 * @param {TouchEvent} start
 */
function follow({ identifier, clientX: x, clientY: y, target }, start) {
  const press = beginPress({ x, y }, target);
  const control = controlAt(target);
  const box = control?.getBoundingClientRect();
  const lifted = new AbortController();
  let crowded = start.touches.length > 1;
  let slid = false;

  /** @param {Event} event */
  function onChange(event) {
    const mine = [.../** @type {TouchEvent} */ (event).changedTouches].find(
      (one) => one.identifier === identifier,
    );
    if (!mine) return;
    slid ||= event.type === "touchcancel" || Math.hypot(mine.clientX - x, mine.clientY - y) > SLIDE_PX;
    if (event.type === "touchmove") return;
    lifted.abort();
    endPress(press, slid);
    // A cancelled start is a strike, which has been dealt with.
    if (!crowded || slid || start.defaultPrevented || !(control instanceof HTMLElement) || !box) return;
    // Some browsers do send a click.
    if (event.cancelable) event.preventDefault();
    const now = control.getBoundingClientRect();
    const still = control.isConnected && Math.hypot(now.x - box.x, now.y - box.y) <= SLIDE_PX;
    if (still && performance.now() - press.began < TAP_MS) tap(control);
  }

  const { signal } = lifted;
  const onAnother = () => {
    crowded = true;
  };
  // Added while this touch's own start is being captured here, so it hears only of later ones.
  addEventListener("touchstart", onAnother, { capture: true, passive: true, signal });
  // On the target itself: once that has left the page, its events reach nothing else.
  for (const type of ["touchmove", "touchend", "touchcancel"])
    target.addEventListener(type, onChange, { passive: type !== "touchend", signal });
}

/** @param {HTMLElement} control */
function tap(control) {
  const typed = control.matches("select, textarea, input:not([type=checkbox], [type=radio])");
  if (!typed) return control.click();
  control.focus();
  if (control instanceof HTMLSelectElement && !control.disabled) control.showPicker?.();
}

export function followFingers() {
  addEventListener("touchstart", onTouchStart, { capture: true, passive: true });
}

/**
 * Make a button count as it goes down and not as it comes up, once for each press of any kind.
 * @param {HTMLElement} control
 * @param {(event: Event) => void} strike
 */
export function onStrike(control, strike) {
  let struck = false;
  /** @param {TouchEvent} event */
  const onTouch = (event) => {
    if (event.cancelable) event.preventDefault();
    struck = !event.cancelable;
    if (isMeant(control)) strike(event);
  };
  control.addEventListener("touchstart", onTouch, { passive: false });
  control.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch" || event.button !== 0) return;
    struck = true;
    if (isMeant(control)) strike(event);
  });
  // A click that no pointer began comes from Enter or a screen reader.
  control.addEventListener("click", (event) => {
    if (!(struck && event.detail)) strike(event);
    struck = false;
  });
  control.addEventListener("contextmenu", (event) => event.preventDefault());
}
