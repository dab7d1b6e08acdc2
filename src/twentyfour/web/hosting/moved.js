// Says why a browser knows nobody: the game is at another port than before, and that is another site to it.

import { button, element, h } from "../lib/dom.js";
import { reachedAt, screenSignal } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { loadTexts, t } from "../lib/texts.js";

/**
 * @param {HTMLElement} screen the notice goes above it
 * @param {string} former the port that the game had
 */
export async function tellOfMove(screen, former) {
  if (recall("moved_from") === former) return;
  await loadTexts("hosting");
  function dismiss() {
    remember("moved_from", former);
    notice.remove();
  }
  const words = [t("hosting.moved", { port: reachedAt().port, former }), t("hosting.moved_back", { former })];
  const panel = h(
    "div",
    { class: "panel stack", role: "status" },
    words.map((text) => h("p", {}, text)),
    button(t("page.close"), dismiss),
  );
  const notice = element(h("div", { class: "page" }, panel));
  screen.before(notice);
  // It goes with its screen, or it would push a game out of sight.
  screenSignal().addEventListener("abort", () => notice.remove());
}
