// Form controls that are built once and then only updated, so that an update never takes the focus.

import { h, loadStyle } from "./dom.js";
import { randomHex } from "./storage.js";

/** @import {Child} from "./dom.js" */

await loadStyle("../style/form.css", import.meta.url);

export const BOT_LEVELS = ["novice", "casual", "strong", "expert"];

/**
 * A value that the server has the last word on. While a change is on its way, older news is held back.
 * @template T
 * @param {(value: T) => void} draw
 * @param {(value: T) => unknown} send
 */
export function settling(draw, send) {
  let unanswered = 0;
  /** @type {T} */
  let latest;
  return {
    /** @param {T} value */
    show(value) {
      latest = value;
      if (!unanswered) draw(value);
    },
    /** @param {T} value */
    async change(value) {
      unanswered++;
      draw(value);
      await send(value);
      if (!--unanswered) draw(latest);
    },
  };
}

/**
 * One choice among a few, as radio buttons that look like chips.
 * @param {string} legend
 * @param {[value: string, label: string, note?: string][]} choices
 * @param {(value: string) => unknown} onPick
 */
export function chips(legend, choices, onPick) {
  const name = `chips-${randomHex(4)}`;
  const inputs = choices.map(([value]) =>
    h("input", { type: "radio", name, value, onchange: () => onPick(value) }),
  );
  const labels = choices.map(([, label, note], at) =>
    h("label", { class: "chip" }, inputs[at], label, " ", note && h("small", {}, note)),
  );
  return {
    el: h("fieldset", {}, h("legend", {}, legend), h("div", { class: "chips" }, labels)),
    /** @param {string} value */
    show(value) {
      for (const input of inputs) input.checked = input.value === value;
    },
  };
}

/**
 * @param {string} label
 * @param {string | null} about
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(label, about, onChange) {
  const input = h("input", { type: "checkbox", onchange: (event) => onChange(event.target.checked) });
  const words = h("span", {}, label, " ", about && h("small", { class: "muted" }, about));
  return {
    el: h("label", { class: "check toggle" }, input, words),
    /** @param {boolean} on */
    show(on) {
      input.checked = on;
    },
  };
}

/**
 * A toggle for a request of the form {type, on}.
 * @param {import("./wire.js").Room} room
 * @param {string} type
 * @param {string} label
 * @param {string | null} [about]
 */
export function tableSwitch(room, type, label, about = null) {
  const control = toggle(label, about, (on) => value.change(on));
  const value = settling(control.show, (on) => room.act({ type, on }));
  return { el: control.el, show: value.show };
}

/**
 * Options folded away under a title and `state`, a few words on how they stand.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function fold(title, ...content) {
  const state = h("span", { class: "muted" });
  const summary = h("summary", {}, title, " ", state);
  return { el: h("details", { class: "fold" }, summary, h("div", { class: "stack" }, ...content)), state };
}

/**
 * Change an element's text only if it differs, so that a live region is not read out again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Keep one child of `parent` for each item. A child that stays is never moved or rebuilt.
 * @template {{id: number}} T
 * @param {HTMLElement} parent
 * @param {(item: T) => {el: HTMLElement, show(item: T): void}} create
 * @returns {(items: T[]) => void}
 */
export function keyed(parent, create) {
  /** @type {Map<number, ReturnType<typeof create>>} */
  const children = new Map();
  return (items) => {
    const wanted = new Set(items.map((item) => item.id));
    for (const [id, { el }] of children) {
      if (wanted.has(id)) continue;
      if (el.contains(document.activeElement)) parent.focus({ preventScroll: true });
      el.remove();
      children.delete(id);
    }
    for (const item of items) {
      const child = children.get(item.id) ?? create(item);
      if (!children.has(item.id)) parent.append(child.el);
      children.set(item.id, child);
      child.show(item);
    }
  };
}
