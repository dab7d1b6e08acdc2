// Moving between screens without loading the page again.

import { t } from "./texts.js";

/** @typedef {{code: string, query: URLSearchParams}} Context */

/** @param {string} url */
export function navigate(url) {
  history.pushState(null, "", url);
  dispatchEvent(new Event("navigation"));
}

/** @param {string} [title] */
export function setTitle(title) {
  document.title = [title, t("common.title")].filter(Boolean).join(" · ");
}

export function interceptLinks() {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.target || link.hasAttribute("download") || !link.getAttribute("href")?.match(/^\/(?!\/|api\/)/))
      return;
    event.preventDefault();
    navigate(link.href);
  });
}
