// What is off screen, covered or cut on the page as it stands. `fitting.py` runs this in the browser.

const CONTROLS = "button, a[href], select, input, textarea, summary";
/** Text must stay inside the nearest of these. */
const BOXES = "button, .button, .panel, .chip, .plate, .badge, #topbar";
/** Face-down cards lie under a result by design. */
const MAY_BE_COVERED = ".place:disabled";
const SMALLEST_TEXT = 12;
/** A name can be of any length, so where room is short it may end in an ellipsis. */
const NAMES = ".name-tag > span, .whoami > span, .wall-leaders li > span, .sprint-lanes bdi";

/**
 * @param {{inSight: string | null, scrollers: string}} options what must be seen without scrolling the page,
 *   and the parts that may scroll
 * @returns {string[]}
 */
export function misfits({ inSight, scrollers }) {
  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const screen = new DOMRect(0, 0, root.clientWidth, root.clientHeight);
  const faults = new Set();
  const fault = (el, what) => faults.add(`${what}: ${describe(el)}`);
  const pinned = (el) => inSight && el.closest(inSight) && !el.closest(scrollers);

  /** Whether a box is whole within everything that clips it, up to the first part that scrolls. */
  function whole(box, from) {
    for (let el = from; el && el !== document.body; el = el.parentElement) {
      const frame = () => el.getBoundingClientRect();
      if (el.matches(scrollers)) return el.scrollWidth <= el.clientWidth + 1 || !el.matches("dialog");
      const style = getComputedStyle(el);
      if (style.overflow !== "visible" && !within(box, frame())) return false;
      if (style.position === "fixed") return within(box, screen);
    }
    return box.left > -1 && box.right < screen.width + 1 && box.top + scrollY > -1;
  }

  /** What is painted over a box of an element, if anything. */
  function cover(el, box) {
    // A label that lets fingers through is never what is hit, even when it lies on top.
    if (!el.matches(CONTROLS) && getComputedStyle(el).pointerEvents === "none") return;
    for (const [across, down] of CORNERS) {
      const hit = document.elementFromPoint(box.left + box.width * across, box.top + box.height * down);
      if (!hit || el.contains(hit) || hit.closest("label")?.contains(el)) continue;
      for (let over = hit; !over.contains(el); over = over.parentElement) if (paints(over)) return over;
    }
  }

  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  scrollTo(0, 0);
  for (const [el, box] of texts(scope)) {
    const holder = el.closest(".plate-state") ?? el.closest(`${BOXES}, ${scrollers}`);
    const spills = holder && !holder.matches(scrollers) && !within(box, holder.getBoundingClientRect());
    if (spills || !whole(box, el)) fault(el, "cut");
    else if (pinned(el) && !within(box, screen)) fault(el, "out of sight");
    else if (!el.closest(scrollers) && within(box, screen)) {
      const over = cover(el, box);
      if (over && !floats(over)) fault(el, `covered by ${describe(over)}`);
    }
  }
  for (const el of scope.querySelectorAll(".place .index, .place .card > .number")) {
    const over = shown(el) && overValue(el);
    if (over) fault(el, `a card's value is covered by ${describe(over)}`);
  }
  for (const el of scope.querySelectorAll(".ending-detail"))
    if (el.scrollHeight > el.clientHeight + 2 && getComputedStyle(el, "::after").content === "none")
      fault(el, "hides that it scrolls");
  for (const [el] of texts(scope.querySelector("#topbar") ?? document.createElement("p"))) {
    // A window narrower than any phone has been zoomed.
    const size = Number.parseFloat(getComputedStyle(el).fontSize) * Math.max(1, 320 / screen.width);
    if (size < SMALLEST_TEXT) fault(el, "too small");
  }
  for (const el of scope.querySelectorAll(
    "button, .button, h1, .headline, .story-cheer, .lobby :is(h2, p, label, summary)",
  ))
    if (shown(el) && breaksAWord(el)) fault(el, "cut in mid-word");
  for (const el of scope.querySelectorAll(CONTROLS)) {
    if (!shown(el)) continue;
    const box = () => el.getClientRects()[0];
    const over = () => !el.matches(MAY_BE_COVERED) && cover(el, box());
    if (!whole(box(), el.parentElement)) fault(el, "off screen");
    else if (pinned(el) && !within(box(), screen)) fault(el, "out of sight");
    else if (!within(box(), screen) || over()) {
      if (!pinned(el)) el.scrollIntoView({ block: "center" });
      if (box().bottom < 0 || box().top > screen.height) fault(el, "out of reach");
      else if (over()) fault(el, `covered by ${describe(over())}`);
      if (inSight) scrollTo(0, 0);
    }
  }
  for (const el of [root, ...document.querySelectorAll(scrollers)]) el.scrollTo(0, 0);
  return [...faults];
}

/** What lies on a card's value. A tag is drawn by the card's place, which is then what is hit. */
function overValue(el) {
  const { left, top, width, height } = el.getBoundingClientRect();
  for (const across of [0.1, 0.5, 0.9]) {
    for (const down of [0.25, 0.5, 0.75]) {
      const hit = document.elementFromPoint(left + width * across, top + height * down);
      if (hit && !hit.closest(".card") && !floats(hit)) return hit;
    }
  }
}

const CORNERS = [
  [0.15, 0.25],
  [0.85, 0.75],
];

const within = (box, frame) =>
  box.left > frame.left - 1 &&
  box.right < frame.right + 1 &&
  box.top > frame.top - 1 &&
  box.bottom < frame.bottom + 1;

const shown = (el) => el.checkVisibility({ visibilityProperty: true }) && !el.closest(".visually-hidden");

/** Whether the page scrolls from under it. */
const floats = (el) => el && (getComputedStyle(el).position === "sticky" || floats(el.parentElement));

function paints(el) {
  const { backgroundColor, backgroundImage } = getComputedStyle(el);
  return (
    el.matches(`${CONTROLS}, .pile`) || backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)"
  );
}

function describe(el) {
  const named = el.closest("[class], [id]");
  const words = (el.getAttribute("aria-label") ?? el.textContent).trim().slice(0, 30);
  return `${el.localName} in .${named?.classList[0] ?? named?.id} “${words}”`;
}

/** Each line of text on show, less the blank that a font keeps above and below its letters. */
function* texts(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const el = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || el.closest("svg, select, textarea") || !shown(el)) continue;
    const blank = Number.parseFloat(getComputedStyle(el).fontSize) / 4;
    const turned = el.closest(".turnable > *");
    const [dx, dy] = turned && /90/.test(getComputedStyle(turned).rotate) ? [blank, 0] : [0, blank];
    range.selectNode(walker.currentNode);
    const shortened = el.matches(NAMES) && el.clientWidth > 6 * blank;
    for (const { x, y, width, height } of (shortened ? el : range).getClientRects())
      if (width && height) yield [el, new DOMRect(x + dx, y + dy, width - 2 * dx, height - 2 * dy)];
  }
}

/** Chinese may break anywhere, so only words in letters count. */
function breaksAWord(el) {
  const walker = document.createTreeWalker(el, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.matches(NAMES)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{Lu}\p{Ll}’]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1 && shown(text.parentElement)) return true;
    }
  }
}
