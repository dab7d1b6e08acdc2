// What the site says of itself: a bar while it loads, a notice for trouble, and a line under the home screen.

import { toast } from "../lib/announce.js";
import { button, element, h, render } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { start, startAfresh, state } from "./engine.js";
import { offerToKeep } from "./persistence.js";

// The rest of the bar is for starting what has been fetched.
const FETCHING = 0.85;

const top = element(h("div", { class: "site-top" }));
const foot = element(h("footer", { class: "site-foot muted" }));
document.body.prepend(top);
document.getElementById("screen")?.after(foot);

/** @type {boolean | null} */
let kept = null;
/** @type {string | null} */
let dismissed = null;

/** @param {boolean} now whether the site opens with no network */
export function showKept(now) {
  if (now && !recall("site.kept")) toast(t("site.kept"));
  remember("site.kept", now ? "yes" : null);
  kept = now;
  draw();
}

/** @type {(key: string, ...buttons: import("../lib/dom.js").Child[]) => import("../lib/dom.js").Child} */
const notice = (key, ...buttons) =>
  h("div", { key, class: "site-notice" }, h("p", { role: "alert" }, t(`site.${key}`)), buttons);

function trouble() {
  const { phase, unkept, wanted } = state;
  const again = (/** @type {string} */ label) => button(t(label), () => start(true), { class: "primary" });
  if (phase === "too_old") return notice(phase);
  if (phase === "failed") return notice(phase, again("page.try_again"));
  if (phase === "elsewhere") return wanted && notice(phase, again("site.play_here"));
  if (!unkept || unkept === dismissed) return null;
  const close = iconButton("close", t("page.close"), () => {
    dismissed = unkept;
    draw();
  });
  return notice(unkept, unkept === "damaged" && button(t("site.afresh"), startAfresh), close);
}

export function draw() {
  const { phase, share, unkept, awaited } = state;
  if (!unkept) dismissed = null;
  const loading = h(
    "label",
    { class: "site-loading" },
    h("progress", { value: (share * FETCHING).toFixed(2) }),
    h("span", { class: awaited ? null : "visually-hidden" }, t("site.loading")),
  );
  render(top, phase === "loading" && loading, trouble());
  render(
    foot,
    !unkept && offerToKeep(draw),
    kept !== null && h("p", { "data-kept": String(kept) }, t(kept ? "site.kept" : "site.not_kept")),
    unkept && h("p", {}, t(`site.${unkept}`)),
    h(
      "a",
      { href: new URL("../LICENSES.txt", import.meta.url).href, target: "_blank", class: "button quiet" },
      t("site.licences"),
    ),
  );
}
