// Building elements. Strings become text nodes, so a player's words never become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * Attributes by their HTML names. `onclick` and the like add listeners, and `--name` sets a CSS variable.
 * True is an empty attribute, and false or null none; but `aria-*` gets "true" or "false".
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const spelt = name.startsWith("aria-") && typeof value === "boolean" ? String(value) : value;
    if (typeof spelt === "function") element.addEventListener(name.slice(2), spelt);
    else if (name.startsWith("--")) element.style.setProperty(name, String(spelt ?? ""));
    else if (spelt === false || spelt === null || spelt === undefined) element.removeAttribute(name);
    else element.setAttribute(name, spelt === true ? "" : String(spelt));
  }
  return element;
}

/**
 * Replace an element's children. Arrays are spread, and null, undefined and false left out.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child !== null && child !== undefined && child !== false);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  return set(fill(document.createElement(tag), ...children), attributes);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return set(fill(document.createElementNS("http://www.w3.org/2000/svg", tag), ...children), attributes);
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Add a stylesheet, once: `await loadStyle("./home.css", import.meta.url)`.
 * @param {string} path
 * @param {string} base
 */
export function loadStyle(path, base) {
  const { href } = new URL(path, base);
  const loading =
    styles.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styles.set(href, loading);
  return loading;
}

/**
 * Animate, unless the reader has asked for less motion. Resolves when it is over.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
export async function animate(element, frames, options) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  await element.animate(frames, { easing: "ease-out", ...options }).finished.catch(() => {});
}

/**
 * Whether a key press is meant for a field, a dialog or the browser, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function keyIsTaken(event) {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  return Boolean(
    typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"),
  );
}
