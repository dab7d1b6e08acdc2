// Form controls.

import { button, element, fieldOf, h } from "./dom.js";
import { t } from "./texts.js";

/** @import {Child, Markup} from "./dom.js" */

/** The attributes of a field that takes arithmetic or a code, which a phone must not improve on. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};

/** @type {(code: string) => string} A code spaced in fours; an older one, of letters, in threes. */
export const grouped = (code) => code.replace(code.length % 4 ? /...(?=.)/g : /....(?=.)/g, "$& ");

/**
 * A field that brings up a phone's digits. Older codes have letters, so a button gives the whole keyboard.
 * @param {import("./dom.js").Attributes} attributes
 */
export function codeField(attributes) {
  const keys = { inputmode: "numeric", autocapitalize: "characters", enterkeyhint: "go" };
  const field = element(h("input", { ...VERBATIM, ...keys, ...attributes }));
  function letters() {
    field.inputMode = "text";
    // A phone chooses its keyboard as a field takes the focus.
    field.blur();
    field.focus();
  }
  const abc = button("ABC", letters, {
    class: "quiet",
    title: t("page.code_letters"),
    onmousedown: (event) => event.preventDefault(),
  });
  return { field, box: element(h("span", { class: "code-field" }, field, abc)) };
}

/**
 * One choice among a few, as radio buttons that look like chips.
 * @param {string} legend tells this group from the others on the screen
 * @param {[value: string, label: Child, note?: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onPick
 * @param {boolean} [bare] the legend is for a screen reader alone
 */
export function chips(legend, choices, chosen, onPick, bare) {
  const labels = choices.map(([value, label, note]) => {
    const radio = {
      type: "radio",
      name: legend,
      value,
      checked: value === chosen,
      onchange: () => onPick(value),
    };
    return h("label", { class: "chip" }, h("input", radio), label, " ", note && h("small", {}, note));
  });
  return h(
    "fieldset",
    {},
    h("legend", { class: bare && "visually-hidden" }, legend),
    h("div", { class: "chips" }, labels),
  );
}

/** @type {(checked: boolean, onChange: (on: boolean) => unknown) => Markup} */
const box = (checked, onChange) =>
  h("input", { type: "checkbox", checked, onchange: (event) => onChange(fieldOf(event).checked) });

/** @type {(label: string, on: boolean, onChange: (on: boolean) => unknown) => Markup} */
export const checkbox = (label, on, onChange) => h("label", { class: "check" }, box(on, onChange), label);

/** @type {(label: string, about: string | null, on: boolean, onChange: (on: boolean) => unknown) => Markup} */
export function toggle(label, about, on, onChange) {
  const words = h("span", {}, label, " ", about && h("small", { class: "muted" }, about));
  return h("label", { class: "check toggle" }, box(on, onChange), words);
}

/**
 * @param {string} label
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} value
 * @param {(value: string) => unknown} onPick
 */
export function select(label, options, value, onPick) {
  const items = options.map(([one, text]) => h("option", { key: one, value: one }, text));
  const list = h("select", { value, oninput: (event) => onPick(fieldOf(event).value) }, items);
  return h("label", { class: "field" }, label, list);
}

/**
 * Options folded away under a title and a few words on how they stand.
 * @type {(title: string, state: string, ...content: Child[]) => Markup}
 */
export function fold(title, state, ...content) {
  const summary = h("summary", {}, title, " ", h("span", { class: "muted" }, state));
  return h("details", { class: "fold" }, summary, h("div", { class: "stack" }, content));
}
