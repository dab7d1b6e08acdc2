// A browser may clear a site's storage: Safari after seven days without a visit, and any that is short of room.

import { call } from "../lib/app.js";
import { button, h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { here } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

const QUIET_MS = 7 * 24 * 3600_000;

let atRisk = false;
/** @type {(Event & {prompt(): Promise<unknown>}) | null} Only some browsers let a page offer it. */
let install = null;
addEventListener("beforeinstallprompt", (event) => {
  install = /** @type {never} */ (event);
});

/** On the first screen, once its player has something to lose, ask the browser to keep it. */
export async function askToPersist() {
  atRisk = false;
  if (here() !== "/" || Date.now() - Number(recall("own.warned")) < QUIET_MS) return;
  if (!(await call("show_profile", {})).has_records) return;
  // On plain http there is no way to ask.
  atRisk = !(await navigator.storage?.persist?.().catch(() => false));
}

/** @param {() => void} redraw */
export function offerToKeep(redraw) {
  if (!atRisk) return null;
  /** @param {() => unknown} [act] */
  const settle = (act) => () => {
    remember("own.warned", String(Date.now()));
    atRisk = false;
    redraw();
    act?.();
  };
  const installable = isSecureContext && !matchMedia("(display-mode: standalone)").matches;
  // Safari's home screen starts with a store of its own.
  const byHand = "standalone" in navigator ? "site.at_risk_in_safari" : "site.at_risk_by_menu";
  const saveFile = async () => (await import("../people/file.js")).saveFile();
  return h(
    "div",
    { class: "site-notice site-offer" },
    h("p", { role: "status" }, t(installable && !install ? byHand : "site.at_risk")),
    install && button(t("site.install"), settle(install.prompt.bind(install))),
    button(t("site.save_file"), settle(saveFile), { class: "primary" }),
    iconButton("close", t("page.close"), settle()),
  );
}
