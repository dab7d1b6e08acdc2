// The router: one screen for each path, loaded when it is first needed.

import { reloadIfStale } from "./lib/api.js";
import { button, h } from "./lib/dom.js";
import { interceptLinks, setTitle } from "./lib/navigation.js";
import { loadTexts, t } from "./lib/texts.js";
import { drawTopbar } from "./lib/topbar.js";

/** @typedef {import("./lib/navigation.js").Context} Context */
/** @typedef {void | (() => void)} Unmount */
/** @typedef {{mount(root: HTMLElement, context: Context): Unmount | Promise<Unmount>}} Screen */

/** @type {[RegExp, () => Promise<Screen>][]} */
const ROUTES = [
  [/^\/t\/([^/]+)\/review/, () => import("./review/review.js")],
  [/^\/t\/([^/]+)/, () => import("./table/room.js")],
  [/^\/rules/, () => import("./rules/rules.js")],
  [/^\/practice/, () => import("./learn/practice.js")],
  [/^\/daily/, () => import("./learn/daily.js")],
  [/^\/solver/, () => import("./learn/solver.js")],
  [/^\/progress/, () => import("./learn/progress.js")],
  [/^\/worksheet/, () => import("./learn/worksheet.js")],
  [/^/, () => import("./home/home.js")],
];

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** @type {Unmount} */
let unmount;
let showing = Promise.resolve();
let routed = "";

const address = () => location.pathname + location.search;

async function showScreen() {
  const [pattern, load] = ROUTES.filter(([path]) => path.test(location.pathname))[0];
  const code = (pattern.exec(location.pathname)?.[1] ?? "").replace(/%20/g, "").toUpperCase();
  const [screen] = await Promise.all([load(), loadTexts("common", "page", "refusal")]);
  const first = !main.firstChild;
  if (unmount) unmount();
  unmount = undefined;
  const root = h("div", { class: "screen" });
  main.replaceChildren(root);
  drawTopbar();
  setTitle();
  scrollTo(0, 0);
  unmount = await screen.mount(root, { code, query: new URLSearchParams(location.search) });
  if (!first && document.activeElement === document.body) main.focus({ preventScroll: true });
}

/** @param {unknown} error */
async function showFailure(error) {
  if (await reloadIfStale()) return;
  console.error(error);
  const again = button(t("page.try_again"), () => location.reload(), { class: "primary" });
  main.replaceChildren(h("div", { class: "page narrow stack" }, h("h1", {}, t("page.failed")), again));
}

// One at a time, so that a screen is always taken down before the next goes up.
function route() {
  routed = address();
  showing = showing.then(showScreen).catch(showFailure);
}

interceptLinks();
// A jump to a heading within the screen is no change of screen.
addEventListener("popstate", () => address() !== routed && route());
addEventListener("navigation", route);
addEventListener("language", route);
route();
