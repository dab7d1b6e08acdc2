// Typing a code, and showing one.

import { button, element, h } from "../lib/dom.js";
import { VERBATIM } from "../lib/form.js";
import { t } from "../lib/texts.js";

/** @param {string} code in fours; an older one, of letters, in threes */
export const grouped = (code) => code.replace(code.length % 4 ? /...(?=.)/g : /....(?=.)/g, "$& ");

/**
 * A field that brings up a phone's digits. Older codes have letters, so a button gives the whole keyboard.
 * @param {import("../lib/dom.js").Attributes} attributes
 */
export function codeField(attributes) {
  const keys = { inputmode: "numeric", autocapitalize: "characters", enterkeyhint: "go" };
  const field = element(h("input", { ...VERBATIM, ...keys, ...attributes }));
  function letters() {
    field.inputMode = "text";
    field.focus();
  }
  const abc = button("ABC", letters, { class: "quiet", title: t("page.code_letters") });
  return { field, box: element(h("span", { class: "code-field" }, field, abc)) };
}
