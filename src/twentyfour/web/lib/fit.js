// Boxes of a fixed height, whose words get smaller when there are many. The styles scale them by --fit.

const SCALES = [1.8, 1.6, 1.4, 1.2, 1, 0.9, 0.8, 0.7, 0.6];

/** @param {Element} el */
const textSize = (el) => Number.parseFloat(getComputedStyle(el).fontSize);

/** @param {Element} box one with the attribute `data-scrolls`, which gets `data-more` while more lies below */
const markMore = (box) =>
  box.toggleAttribute("data-more", box.scrollHeight - box.scrollTop > box.clientHeight + 2);

addEventListener(
  "scroll",
  ({ target }) => target instanceof Element && target.matches("[data-scrolls]") && markMore(target),
  true,
);

/** @param {Element} frame */
function shrinkWithin(frame) {
  // A frame that cannot be scrolled may hold its text below the size that the reader has asked for.
  const asked = Math.max(1, textSize(document.documentElement) / textSize(frame));
  for (const box of frame.querySelectorAll(":scope > [data-fit]")) {
    const most = box.matches("[data-fit=grow]") ? asked : 1;
    for (const scale of [most, ...SCALES.filter((one) => one < most)]) {
      const { style } = /** @type {HTMLElement} */ (box);
      style.setProperty("--fit", String(scale));
      // Words grow only as far as they stay whole.
      style.overflowWrap = scale > 1 ? "normal" : "";
      if (box.scrollHeight <= box.clientHeight && (scale <= 1 || box.scrollWidth <= box.clientWidth)) break;
    }
  }
  frame.querySelectorAll("[data-scrolls]").forEach(markMore);
}

// It watches the parents, because a box's own size changes with its words.
const frames = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.isConnected) shrinkWithin(target);
    else frames.unobserve(target);
  }
});

/**
 * Fit every box that has the attribute `data-fit`. Call after each drawing.
 * With the value "grow", its words begin at the reader's own text size.
 * @param {Element} root
 */
export function fitWords(root) {
  for (const frame of new Set(
    [...root.querySelectorAll("[data-fit]")].flatMap((box) => box.parentElement ?? []),
  )) {
    shrinkWithin(frame);
    frames.observe(frame);
  }
}
