// Moving a player to another browser: the recovery code, shown here and typed or scanned there.

import { toast } from "../lib/announce.js";
import { AppError, call, explain } from "../lib/app.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, element, h } from "../lib/dom.js";
import { codeField } from "../lib/form.js";
import { overview } from "../lib/overview.js";
import { adopt, current, nameOf, onDevice } from "../lib/player.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { CODE_IS_SAFE, recoveryCard, SEEN_CODE } from "../widgets/recovery-card.js";

/** @param {boolean} [renew] */
export async function showCode(renew = false) {
  const code = renew ? "" : (recall(SEEN_CODE) ?? "");
  try {
    const replaces = !code && (await overview()).has_code;
    if (replaces && !(await confirmed(t("people.new_code_sure"), t("people.new_code")))) return;
    const renewCode = () => {
      dialog.close();
      return showCode(true);
    };
    const card = await recoveryCard(code, button(t("people.new_code"), renewCode));
    const dialog = openDialog(t("people.code"), () => card);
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
  remember(SEEN_CODE, code);
  remember(CODE_IS_SAFE, "yes");
  toast(t("people.welcome", { name: nameOf(current()) }));
}

/** @param {(typed: string) => Promise<unknown>} onCode */
export function codeForm(onCode) {
  const { field, box } = codeField({ id: "recovery-code", required: true });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (await onCode(field.value)) field.value = "";
  }
  return element(
    h(
      "form",
      { class: "recovery-form", onsubmit },
      h("div", { class: "field" }, h("label", { for: field.id }, t("people.code")), box),
      h("button", {}, t("people.use_code")),
    ),
  );
}
