// A clock as a draining bar and whole seconds. The server keeps the time; this only shows it.

import { h, set } from "./dom.js";
import { t } from "./texts.js";

const TICK_MS = 100;

/** @param {(seconds: number) => void} [onSecond] called as each second of a running clock begins */
export function createClock(onSecond) {
  const bar = h("span", { class: "clock-bar" });
  const digits = h("span", { class: "clock-digits" });
  const el = h("div", { class: "clock", role: "timer", "aria-label": t("page.time_left") }, bar, digits);
  let timer = 0;

  return {
    el,
    /** @param {import("./wire.js").Clock | undefined} clock */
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
        set(bar, { "--left": left / clock.total_ms });
        if (seconds === shown) return;
        shown = seconds;
        digits.textContent = t("page.seconds", { seconds });
        if (clock.running) onSecond?.(seconds);
      };
      tick();
      if (clock.running) timer = setInterval(tick, TICK_MS);
    },
    destroy: () => clearInterval(timer),
  };
}
