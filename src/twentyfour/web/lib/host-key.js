// Asking for the host's key, which some servers want before a table or a class is opened.

import { openDialog, whenClosed } from "./dialog.js";
import { element, h } from "./dom.js";
import { VERBATIM } from "./form.js";
import { remember } from "./storage.js";
import { loadTexts, t } from "./texts.js";

/**
 * Ask for the key, and say whether one was given. It is remembered, and lib/server.js sends it.
 * @param {boolean} wrong the last one was refused
 * @returns {Promise<boolean>}
 */
export async function askForKey(wrong) {
  remember("key", null);
  await loadTexts("hosting");
  // A teacher's screen may be on the wall.
  const field = element(
    h("input", {
      ...VERBATIM,
      type: "password",
      required: true,
      maxlength: 200,
      "aria-describedby": "key-about",
    }),
  );
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    remember("key", field.value);
    dialog.close("given");
  }
  // A password field takes no input method, and a key may be in Chinese.
  const onchange = () => field.setAttribute("type", field.type === "text" ? "password" : "text");
  const dialog = openDialog(t("hosting.key_title"), () =>
    h(
      "form",
      { class: "stack", onsubmit },
      h(
        "p",
        { id: "key-about", class: wrong && "bad" },
        t(wrong ? "hosting.wrong_key" : "hosting.key_needed"),
      ),
      h("label", { class: "field" }, t("hosting.key"), field),
      h("label", { class: "check" }, h("input", { type: "checkbox", onchange }), t("hosting.key_show")),
      h("button", { class: "primary" }, t("hosting.key_go_on")),
    ),
  );
  field.focus();
  return (await whenClosed(dialog)) === "given";
}
