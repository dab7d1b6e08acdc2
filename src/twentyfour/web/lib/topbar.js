// The bar above every screen: home, its player, the screen's own controls, language and mute.

import { element, fieldOf, h, render } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { link } from "./navigation.js";
import { isMuted, play, setMuted } from "./sound.js";
import { LANGUAGES, language, setLanguage, t } from "./texts.js";

/** Where a screen renders its own controls. It is emptied when the screen changes. */
export const topbarSlot = element(h("div", { class: "topbar-slot" }));

/** Where the router says whose screen it is. */
export const topbarPlayer = element(h("a", { hidden: true }));

export function languagePicker() {
  const options = Object.entries(LANGUAGES).map(([lang, name]) =>
    h("option", { value: lang, lang, selected: lang === language() }, name),
  );
  /** @param {Event} event */
  const onchange = (event) => setLanguage(fieldOf(event).value);
  return h(
    "select",
    { class: "language", "aria-label": t("page.language"), value: language(), onchange },
    options,
  );
}

function switchSound() {
  setMuted(!isMuted());
  play("tap");
  drawTopbar();
}

export function drawTopbar() {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : language();
  render(
    /** @type {HTMLElement} */ (document.getElementById("topbar")),
    link("24", "/", { class: "logo", "aria-label": t("page.home"), title: t("page.home") }),
    topbarPlayer,
    topbarSlot,
    h("div", { class: "topbar-language" }, icon("globe"), languagePicker()),
    iconButton(isMuted() ? "muted" : "sound", t("page.mute"), switchSound, { "aria-pressed": isMuted() }),
  );
}
