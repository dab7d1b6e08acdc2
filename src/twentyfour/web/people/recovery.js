// Moving a player to another browser: the recovery code, shown here and typed or scanned there.

import { toast } from "../lib/announce.js";
import { AppError, call, explain } from "../lib/app.js";
import { copy } from "../lib/clipboard.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { VERBATIM } from "../lib/form.js";
import { overview } from "../lib/overview.js";
import { adopt, current, nameOf, onDevice } from "../lib/player.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

/** The app cannot tell a code again, so a browser that has seen it remembers it. */
const KEPT = "own.code";

/** @param {boolean} [renew] */
export async function showCode(renew = false) {
  const player = current();
  const code = renew ? "" : (recall(KEPT) ?? "");
  try {
    const replaces = !code && (await overview()).has_code;
    if (replaces && !(await confirmed(t("people.new_code_sure"), t("people.new_code")))) return;
    const card = await call("recovery_card", { body: { code } }, player.token);
    remember(KEPT, card.code);
    const grouped = card.code.replace(/(.{5})(?=.)/g, "$1 ");
    const renewCode = () => {
      dialog.close();
      return showCode(true);
    };
    const dialog = openDialog(t("people.code"), () =>
      h(
        "div",
        { class: "recovery stack" },
        h("p", {}, t(card.lan ? "people.code_how" : "people.code_how_here", { name: nameOf(player) })),
        card.lan && h("img", { src: card.picture, alt: t("people.code_picture") }),
        h("p", { class: "recovery-code", translate: "no" }, grouped),
        h("p", { class: "muted" }, t("people.code_secret")),
        h(
          "div",
          { class: "row" },
          button(t("people.copy"), () => copy(grouped)),
          button(t("people.new_code"), renewCode),
        ),
      ),
    );
  } catch (error) {
    if (!(error instanceof AppError && error.reason === "code_replaced")) return toast(explain(error));
    await showCode(true);
  }
}

/**
 * Play as the profile that a code opens. Throws an AppError.
 * @param {string} typed a code, or its link
 */
export async function recover(typed) {
  const code = typed.slice(typed.lastIndexOf("#") + 1).slice(0, 100);
  const held = onDevice().map(({ token }) => token);
  adopt(await call("recover_profile", { body: { code, held } }));
  remember(KEPT, code);
  toast(t("people.welcome", { name: nameOf(current()) }));
}

/** @param {(typed: string) => Promise<unknown>} onCode */
export function codeForm(onCode) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (await onCode(form.querySelector("input")?.value ?? "")) form.reset();
  }
  const field = h("input", { ...VERBATIM, autocapitalize: "characters", enterkeyhint: "go", required: true });
  return h(
    "form",
    { class: "recovery-form", onsubmit },
    h("label", { class: "field" }, t("people.code"), field),
    h("button", {}, t("people.use_code")),
  );
}
