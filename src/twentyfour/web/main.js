// The router: one screen for each path, loaded when it is first needed.

import { control, HAS_SERVER, reloadIfStale } from "./lib/app.js";
import { closeDialogs } from "./lib/dialog.js";
import { button, element, h, patch, render } from "./lib/dom.js";
import { guardPresses } from "./lib/guard.js";
import {
  endScreen,
  here,
  interceptLinks,
  keepSlotOfPlace,
  link,
  replacePlace,
  setTitle,
  slotOfPlace,
} from "./lib/navigation.js";
import { load } from "./lib/needs.js";
import { needsServer } from "./lib/no-server.js";
import { overview } from "./lib/overview.js";
import { current, endLoans, fixPlayer, isGuest, isHere, isKnown, isPupil, nameOf } from "./lib/player.js";
import { clearSlot, slotInUse } from "./lib/storage.js";
import { loadTexts, t } from "./lib/texts.js";
import { drawTopbar, topbarPlayer, topbarSlot } from "./lib/topbar.js";
import { followFingers } from "./lib/touch.js";
import { face } from "./widgets/faces.js";

/** @typedef {import("./lib/navigation.js").Context} Context */
/** @typedef {void | (() => void)} Unmount */
/** @typedef {{needs: import("./lib/needs.js").Needs, needsServer?: boolean,
 *   mount(root: HTMLElement, context: Context): Unmount | Promise<Unmount>}} Screen */

/** @type {[RegExp, string, () => Promise<Screen>][]} */
const SCREENS = [
  [/^\/t\/([^/]+)\/review/, "review", () => import("./review/review.js")],
  [/^\/t\/([^/]+)/, "room", () => import("./room/room.js")],
  [/^\/c\/([^/]+)\/certificates/, "certificates", () => import("./championship/certificates.js")],
  [/^\/c\/([^/]+)/, "venue", () => import("./championship/venue.js")],
  [/^\/championship/, "championship", () => import("./championship/opening.js")],
  [/^\/warm-up/, "warm-up", () => import("./warmup/warmup.js")],
  [/^\/rules/, "rules", () => import("./rules/rules.js")],
  [/^\/practice/, "practice", () => import("./learn/practice.js")],
  [/^\/daily/, "daily", () => import("./learn/daily.js")],
  [/^\/course/, "course", () => import("./course/course.js")],
  [/^\/sprint/, "sprint", () => import("./sprint/sprint.js")],
  [/^\/friend/, "friend", () => import("./friend/friend.js")],
  [/^\/solver/, "solver", () => import("./learn/solver.js")],
  [/^\/progress/, "progress", () => import("./people/progress.js")],
  [/^\/players/, "players", () => import("./people/players.js")],
  [/^\/worksheet/, "worksheet", () => import("./learn/worksheet.js")],
  [/^\/desk\/class/, "class", () => import("./desk/class.js")],
  [/^\/desk\/cards/, "cards", () => import("./desk/cards.js")],
  [/^\/desk\/sheets/, "worksheet", () => import("./desk/sheets.js")],
  [/^\/desk\/marks/, "marking", () => import("./desk/marking.js")],
  [/^\/desk/, "desk", () => import("./desk/desk.js")],
  [/^\/pupil\/work/, "assignment", () => import("./pupil/work.js")],
  [/^\/pupil/, "pupil", () => import("./pupil/pupil.js")],
  [/^/, "home", () => import("./home/home.js")],
];

// These are where a device changes hands. Any other screen is for the player who went to it.
const FOR_LAST_CHOSEN = ["home", "players", "pupil"];

// On these, someone whom the browser has forgotten looks for what was theirs.
const SEARCHED = ["home", "players", "progress", "desk"];

// A timer set for the end of a loan would be late on a device that slept.
const LOANS_CHECKED_MS = 1000;

const TEXTS = ["common", "page", "refusal", ...(HAS_SERVER ? [] : ["site"])];

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** @type {Unmount} */
let unmount;
let showing = Promise.resolve();
/** @type {string | null} Where to go if the screen's player leaves this device. Null with no screen up. */
let wayOut = null;

function takeDown() {
  if (unmount) unmount();
  [unmount, wayOut] = [undefined, null];
  endScreen();
  closeDialogs();
  render(topbarSlot);
  setTitle();
}

/** Shows whose screen it is. One whose player has left is cleared at once, as the next may be slow to come. */
function showPlayer() {
  endLoans();
  if (wayOut === null) return;
  if (isHere()) {
    const name = nameOf(current());
    const about = { class: "button quiet whoami", "aria-label": t("page.change_player", { name }) };
    return patch(topbarPlayer, link([face(current().face), h("span", {}, name)], "/players", about));
  }
  replacePlace(wayOut);
  takeDown();
  // Another tab's changes arrive late, so this one may have written since that one cleared up.
  clearSlot(slotInUse());
  patch(topbarPlayer, h("a", { hidden: true }));
  render(main);
  // What a screen reader was told stays in the page, with their answers and points.
  document.getElementById("announcer")?.replaceChildren();
  route();
}

/** Ask after the player, who may have been deleted, or signed out, on another device. */
function checkPlayer() {
  if (!document.hidden && isKnown()) overview().catch(() => {});
}

async function showScreen() {
  const [, path, search] = /^([^?]*)(.*)/.exec(here()) ?? [];
  const [pattern, name, fetchScreen] = SCREENS.filter(([one]) => one.test(path))[0];
  const code = (pattern.exec(path)?.[1] ?? "").replace(/%20/g, "").toUpperCase();
  const [screen] = await Promise.all([fetchScreen(), loadTexts(...TEXTS)]);
  await load(screen.needs);
  takeDown();
  endLoans();
  fixPlayer(FOR_LAST_CHOSEN.includes(name) ? undefined : slotOfPlace());
  keepSlotOfPlace();
  wayOut = isPupil() || name === "pupil" ? "/pupil?out" : name === "players" ? here() : "/";
  const first = !main.firstChild;
  const root = element(h("div", { class: "screen", "data-screen": name }));
  render(main, root);
  drawTopbar();
  scrollTo(0, 0);
  if (screen.needsServer && !HAS_SERVER)
    render(root, h("div", { class: "page narrow stack" }, h("h1", {}, t("common.title")), needsServer(true)));
  else unmount = await screen.mount(root, { code, query: new URLSearchParams(search) });
  if (!first && document.activeElement === document.body) main.focus({ preventScroll: true });
  if (HAS_SERVER && SEARCHED.includes(name) && isGuest(current())) checkPort(root).catch(() => {});
}

/** @param {HTMLElement} root */
async function checkPort(root) {
  const { former_port } = await (await control("GET", "", AbortSignal.timeout(10_000))).json();
  if (former_port) await (await import("./hosting/moved.js")).tellOfMove(root, String(former_port));
}

/** @param {unknown} error */
async function showFailure(error) {
  if (await reloadIfStale()) return;
  console.error(error);
  const again = button(t("page.try_again"), () => location.reload(), { class: "primary" });
  render(main, h("div", { class: "page narrow stack" }, h("h1", {}, t("page.failed")), again));
}

// One at a time, so that a screen is always taken down before the next goes up.
function route() {
  showing = showing.then(showScreen).catch(showFailure);
}

endLoans();
fixPlayer();
// A pupil who opens the game finds the lesson, and the way to sign out.
if (here() === "/" && isPupil()) replacePlace("/pupil");
guardPresses();
followFingers();
interceptLinks();
for (const event of ["popstate", "navigation", "language"]) addEventListener(event, route);
for (const event of ["players", "storage", "pageshow"]) addEventListener(event, showPlayer);
setInterval(endLoans, LOANS_CHECKED_MS);
document.addEventListener("visibilitychange", checkPlayer);
route();
// The first screen asks by itself.
if (here() !== "/") showing.then(checkPlayer);
