// The bar above every screen: home, the screen's own controls, language and mute.

import { fill, h, set } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { isMuted, play, setMuted } from "./sound.js";
import { LANGUAGES, language, setLanguage, t } from "./texts.js";

/** For a screen's own controls. Emptied when the screen changes. */
export const topbarSlot = h("div", { class: "topbar-slot" });

export function languagePicker() {
  const options = Object.entries(LANGUAGES).map(([lang, name]) =>
    h("option", { value: lang, lang, selected: lang === language() }, name),
  );
  const picker = h("select", { class: "language", "aria-label": t("page.language") }, options);
  picker.addEventListener("change", () => setLanguage(picker.value));
  return picker;
}

function muteButton() {
  const mute = iconButton("sound", t("page.mute"), () => {
    setMuted(!isMuted());
    play("tap");
    draw();
  });
  const draw = () => set(fill(mute, icon(isMuted() ? "muted" : "sound")), { "aria-pressed": isMuted() });
  return draw();
}

export function drawTopbar() {
  const bar = /** @type {HTMLElement} */ (document.getElementById("topbar"));
  const hadFocus = document.activeElement?.matches("#topbar .language");
  const home = h(
    "a",
    { class: "logo", href: "/", "aria-label": t("page.home"), title: t("page.home") },
    "24",
  );
  const picker = languagePicker();
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : language();
  fill(bar, home, fill(topbarSlot), picker, muteButton());
  if (hadFocus) picker.focus();
}
