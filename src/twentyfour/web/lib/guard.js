// The press guard: a press does nothing to a control that has just appeared under that finger or key.
//
// Each press leaves a trace for half a second: where it was, and which controls were then on show. A second press
// in the trace works only a control that was already there and meant the same. So Undo can be pressed twice and any
// other place at once, but a double tap never reaches what the first tap brought up. No screen need ask for it.
// - A button means what its text says. Where that is not so, say what it means in `data-means`.
// - A shortcut key should `click()` its button, or ask `isMeant`.
// - Before taking away a control that someone may be about to hit, call `expectLate`.

export const CONTROLS = "button, a[href], summary, label, input, select, textarea";

export const DOUBLE_MS = 500;
const LATE_MS = 900;
// Whoever goes on pressing for this long means it.
const INSISTING_MS = 1500;
// How far from the first tap a second may land, and how far a finger may miss a control.
const [NEAR_PX, MISS_PX] = [32, 16];

/** @typedef {{key?: string, x?: number, y?: number}} Spot A key's code, or a point on the screen. */
/** @typedef {Map<Element, {meaning: string | null, box: DOMRect}>} Shown */
/** @typedef {{key?: string, areas: DOMRect[], shown: Shown, until: number, late?: boolean, refused?: number}} Trace */
/** @typedef {{spot: Spot, trace: Trace, within: Trace[], began: number, ended?: number}} Press */

/** @type {Trace[]} */
let traces = [];
/** @type {Press | null} The press that a click would come from. A screen reader's comes from none. */
let current = null;

/** @param {Element} control */
const meaningOf = (control) =>
  control.getAttribute("data-means") ?? (control.matches("button, a") ? control.textContent : "");

/** @returns {Shown} */
function onShow() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = new Map();
  for (const control of top.querySelectorAll(`:is(${CONTROLS}):not(:disabled)`)) {
    const box = control.getBoundingClientRect();
    if (box.width) shown.set(control, { meaning: meaningOf(control), box });
  }
  return shown;
}

/** @type {(box: DOMRect, spot: Spot, slack?: number) => boolean} */
const holds = ({ left, right, top, bottom }, { x = NaN, y = NaN }, slack = 0) =>
  x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;

/** @param {EventTarget | null} target */
export const controlAt = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * @param {Spot} spot
 * @param {EventTarget | null} target
 * @returns {Press}
 */
export function beginPress(spot, target) {
  const { key, x = NaN, y = NaN } = spot;
  const now = performance.now();
  // Another key in between shows that the typist has moved on.
  traces = traces.filter((old) => now < old.until && (old.late || !key || !old.key || old.key === key));
  const within = traces.filter((old) =>
    key ? old.key === key : old.areas.some((area) => holds(area, spot)),
  );
  const around = new DOMRect(x - NEAR_PX, y - NEAR_PX, 2 * NEAR_PX, 2 * NEAR_PX);
  const areas = key ? [] : [around, controlAt(target)?.getBoundingClientRect() ?? around];
  const trace = { key, areas, shown: onShow(), until: now + DOUBLE_MS };
  traces.push(trace);
  current = { spot, trace, within, began: now };
  return current;
}

/**
 * @param {Press} press
 * @param {boolean} [moved] it was a scroll or a drag, which nobody doubles by mistake
 */
export function endPress(press, moved = false) {
  const now = performance.now();
  press.ended = now;
  current = moved ? null : press;
  if (moved) press.trace.until = now;
  else if (now - press.began < LATE_MS) press.trace.until = now + DOUBLE_MS;
}

/**
 * Whether the press now being made was meant for this control.
 * @param {Element} control
 */
export function isMeant(control) {
  const now = performance.now();
  if (!current || now - (current.ended ?? current.began) > DOUBLE_MS) return true;
  const { spot, trace, within } = current;
  /** @param {Trace} earlier */
  const wasThere = ({ shown }) => {
    const then = shown.get(control);
    return then?.meaning === meaningOf(control) && Boolean(spot.key || holds(then.box, spot, MISS_PX));
  };
  const against = within.filter((old) => !wasThere(old) && now - (old.refused ?? now) < INSISTING_MS);
  for (const old of against) {
    old.refused ??= now;
    old.until = Math.max(old.until, now + DOUBLE_MS);
  }
  // It may also have appeared while the finger or key was down.
  return !against.length && trace.shown.get(control)?.meaning === meaningOf(control);
}

/**
 * For a moment, take a press of this key, or anywhere on this control, as meant for what is on show now.
 * @param {string} key a KeyboardEvent's code
 * @param {Element | null} control
 */
export function expectLate(key, control) {
  const areas = control ? [control.getBoundingClientRect()] : [];
  traces.push({ key, areas, shown: onShow(), until: performance.now() + LATE_MS, late: true });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { within } = beginPress({ key: event.code || event.key }, null);
  const control = controlAt(event.target);
  if (!control) return;
  const late = control.matches("input, textarea") && within.some((old) => old.late) && !isMeant(control);
  if (late || (event.repeat && event.key === "Enter" && !control.matches("textarea"))) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlAt(event.target);
  if (control && !isMeant(control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  // Whatever this click goes on to click is not a press of its own.
  current = null;
}

/** Watch the keys and the mouse. touch.js reports the fingers. */
export function guardPresses() {
  const first = { capture: true };
  addEventListener("keydown", onKeyDown, first);
  addEventListener("keyup", ({ code }) => current?.spot.key === code && endPress(current), first);
  /** @param {PointerEvent} event */
  const onPointer = ({ type, pointerType, clientX: x, clientY: y, target }) => {
    if (pointerType === "touch") return;
    if (type === "pointerdown") beginPress({ x, y }, target);
    else if (current) endPress(current, type === "pointercancel");
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"]))
    addEventListener(type, onPointer, first);
  addEventListener("click", onClick, first);
  // Whoever comes back from another window starts afresh.
  addEventListener("blur", () => {
    [traces, current] = [[], null];
  });
}
