// A clock as a draining bar and whole seconds. The server keeps the time; this only shows it.

import { element, h, render } from "./dom.js";
import { t } from "./texts.js";

const TICK_MS = 100;
// For a reader who has asked for less motion, the bar moves only with the digits.
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {(seconds: number) => void} [onSecond] called as each second of a running clock begins */
export function createClock(onSecond) {
  const el = element(h("div", { class: "clock off", role: "timer", "aria-label": t("page.time_left") }));
  /** @type {(share: number, digits: string) => void} */
  const draw = (share, digits) =>
    render(
      el,
      h("span", { class: "clock-bar", "--left": share }),
      h("span", { class: "clock-digits" }, digits),
    );
  draw(1, "");
  let timer = 0;

  return {
    el,
    /** @param {Pick<import("./wire.js").ClockView, "left_ms" | "total_ms" | "running"> | undefined} clock */
    show(clock) {
      clearInterval(timer);
      el.classList.toggle("off", !clock);
      if (!clock) return;
      const since = performance.now();
      let shown = -1;
      const tick = () => {
        const left = Math.max(0, clock.left_ms - (clock.running ? performance.now() - since : 0));
        const seconds = Math.ceil(left / 1000);
        if (!left) clearInterval(timer);
        if (seconds !== shown || !STILL.matches) draw(left / clock.total_ms, t("page.seconds", { seconds }));
        if (seconds === shown) return;
        shown = seconds;
        if (clock.running) onSecond?.(seconds);
      };
      tick();
      if (clock.running) timer = setInterval(tick, TICK_MS);
    },
    destroy: () => clearInterval(timer),
  };
}
