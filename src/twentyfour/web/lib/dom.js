// The one way to draw. `h` describes an element, and `render` makes a parent's children match a description.
//
// A screen keeps its state in plain variables, and after any change calls `render(root, ...)` with all of it.
// What is already there is changed in place, so the focus, scrolling, typed text and an open select are kept.
// - A child is known by its `key`, or else by its position, counting those left out with `condition && ...`.
//   Give a key to the items of a list that can change, and a new key to what must start afresh.
// - `checked` and `value` are held to the description, but a field being typed in is left alone, as is one with
//   no `value`. Any other attribute is touched only when its description changes.
// - Where code must hold an element, to animate or focus it, make it with `element`, put it among the children,
//   and update it with `patch` or `render`.
// Strings become text nodes, so a player's words never become markup.

/** @typedef {{handle(event: Event): unknown}["handle"]} Listener A method, so that it may name a kind of event. */
/**
 * Attributes by their HTML names. `onclick` and the like are listeners, and `--name` is a CSS variable.
 * True is an empty attribute, and false or null none; but `aria-*` gets "true" or "false".
 * @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes
 */
/**
 * @template {string} [Tag=string]
 * @typedef {{tag: Tag, attributes: Attributes, children: Child[], inSvg?: boolean}} Markup
 */
/** @typedef {Markup | Element | string | number | null | undefined | false | Children} Child */
/** @typedef {{[at: number]: Child, length: number, flat: unknown}} Children An array, to any depth. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {Markup<Tag>}
 */
export const h = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Markup} */
export const svg = (tag, attributes = {}, ...children) => ({ tag, attributes, children, inSvg: true });

/** @type {(label: Child, onclick: Listener, attributes?: Attributes) => Markup<"button">} */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** @type {WeakMap<EventTarget, Attributes>} */
const described = new WeakMap();
/** @type {WeakMap<Element, Map<string | Element, Element | Text>>} Each parent's children, by what tells them apart. */
const placed = new WeakMap();

/**
 * @template {string} Tag
 * @param {Markup<Tag>} markup
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function element(markup) {
  const { tag, inSvg } = markup;
  const made = inSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  patch(made, markup);
  return /** @type {never} */ (made);
}

/**
 * Make an element's attributes and children match a description.
 * @param {Element} target
 * @param {Markup} markup
 */
export function patch(target, { attributes, children }) {
  const before = described.get(target) ?? {};
  described.set(target, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    if (name !== "key" && attributes[name] !== before[name]) setAttribute(target, name, attributes[name]);
  }
  render(target, ...children);
  const { checked, value } = attributes;
  const field = /** @type {HTMLInputElement} */ (target);
  if (checked !== undefined) field.checked = Boolean(checked);
  if (value === undefined || field.value === String(value ?? "")) return;
  if (target.matches(target === document.activeElement ? "select" : "select, input, textarea"))
    field.value = String(value ?? "");
}

/** @type {(target: Element, name: string, value: Attributes[string]) => void} */
function setAttribute(target, name, value) {
  const spelt = name.startsWith("aria-") && typeof value === "boolean" ? String(value) : value;
  if (name.startsWith("on")) target.addEventListener(name.slice(2), relay);
  else if (name.startsWith("--"))
    /** @type {HTMLElement} */ (target).style.setProperty(name, `${spelt ?? ""}`);
  else if (spelt === false || spelt === null || spelt === undefined) target.removeAttribute(name);
  else target.setAttribute(name, spelt === true ? "" : String(spelt));
}

/** @param {Event} event */
function relay(event) {
  const listener = event.currentTarget && described.get(event.currentTarget)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}

/**
 * Make a parent's children match a description. Children that were put there in another way stay.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  const before = placed.get(parent) ?? new Map();
  /** @type {typeof before} */
  const now = new Map();
  for (const [position, child] of flatten(children, "")) {
    if (child instanceof Element) now.set(child, child);
    else if (typeof child === "object") {
      const { key } = child.attributes;
      const wanted = key === undefined ? `${child.tag} at ${position}` : `${child.tag} as ${key}`;
      const name = now.has(wanted) ? `${wanted} at ${position}` : wanted;
      const kept = before.get(name);
      if (kept) patch(kept, child);
      now.set(name, kept ?? element(child));
    } else {
      const text = before.get(position) ?? new Text();
      if (text.data !== String(child)) text.data = String(child);
      now.set(position, text);
    }
  }
  placed.set(parent, now);
  const hadFocus = parent.contains(focused);
  for (const [name, node] of before) if (!now.has(name) && node.parentNode === parent) node.remove();
  arrange(parent, new Set(now.values()));
  // Otherwise a keyboard would start again from the top of the page.
  if (hadFocus && document.activeElement === document.body)
    /** @type {HTMLElement | null} */ (parent.closest("[tabindex='-1']"))?.focus({ preventScroll: true });
}

/** @type {(children: Child[], path: string) => [position: string, child: Markup | Element | string | number][]} */
function flatten(children, path) {
  return children.flatMap((child, at) => {
    if (Array.isArray(child)) return flatten(child, `${path}${at}.`);
    return child || child === 0 ? [[path + at, /** @type {Markup} */ (child)]] : [];
  });
}

/**
 * Put the children in order. Moving one drops its focus and scrolling, so the others move around the focused.
 * @param {Element} parent
 * @param {Set<Node>} waiting the children, in order
 */
function arrange(parent, waiting) {
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of waiting) {
    while (next && !waiting.has(next)) next = next.nextSibling;
    waiting.delete(node);
    if (node === next || (node.parentNode === parent && node.contains(document.activeElement))) {
      next = node.nextSibling;
      continue;
    }
    const within = node instanceof Element && node.isConnected ? [node, ...node.querySelectorAll("*")] : [];
    const scrolls = within.map(({ scrollLeft: left, scrollTop: top }) => ({ left, top }));
    parent.insertBefore(node, next);
    for (const [at, to] of scrolls.entries()) if (to.left || to.top) within[at].scrollTo(to);
  }
}

/**
 * Animate, unless the reader has asked for less motion. Resolves when it is over.
 * @param {Element} target
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
export async function animate(target, frames, options) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  await target.animate(frames, { easing: "ease-out", ...options }).finished.catch(() => {});
}

/** @type {(within: ParentNode, selector: string) => void} */
export function focusOn(within, selector) {
  /** @type {HTMLElement | null} */ (within.querySelector(selector))?.focus({ preventScroll: true });
}

/** @param {Event} event from a field, a checkbox or a select */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * Whether a key press is meant for a field, a dialog or the browser, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function keyIsTaken(event) {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  return Boolean(typing || chord || event.isComposing || document.querySelector("dialog[open]"));
}
