// Gives a teacher their recovery code: without it, their classes hang on one browser's memory.

import { AppError } from "../lib/app.js";
import { button, h } from "../lib/dom.js";
import { overview } from "../lib/overview.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { CODE_IS_SAFE, recoveryCard, SEEN_CODE } from "../widgets/recovery-card.js";

/** Whether the teacher has no code, or has one from this browser that they have not put away. */
export const needsCode = async () =>
  !(await overview()).has_code || (!recall(CODE_IS_SAFE) && recall(SEEN_CODE) !== null);

/** @param {() => unknown} onKept */
export async function codePanel(onKept) {
  if (!(await needsCode())) return null;
  function kept() {
    remember(CODE_IS_SAFE, "yes");
    onKept();
  }
  try {
    const card = await recoveryCard(recall(SEEN_CODE) ?? "", button(t("classes.code_kept"), kept));
    const words = [h("h2", {}, t("classes.keep_code")), h("p", {}, t("classes.keep_code_about"))];
    return h("section", { class: "panel stack" }, words, card);
  } catch (error) {
    // A full disk must not hide the class.
    if (!(error instanceof AppError)) throw error;
    if (error.reason === "code_replaced") remember(SEEN_CODE, null);
    return null;
  }
}
