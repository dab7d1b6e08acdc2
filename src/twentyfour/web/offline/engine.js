// The worker's life in this tab. Only one tab runs it at a time, since only one may write the store.

import { SITE } from "../lib/site.js";
import { reloadIfReplaced } from "./releases.js";
import { retryLater } from "./retry.js";

/** @import {FromApp, FromWorker, Start, ToApp, Unkept} from "./messages.js" */

const LOCK = `twentyfour ${SITE}`;
const LOOK_MS = 500;
// The first screen asks for these by itself, and can be used without them.
const UNAWAITED = ["show_profile", "list_open"];

export const state = {
  /** @type {"idle" | "loading" | "ready" | "elsewhere" | "failed" | "too_old"} */
  phase: "idle",
  share: 0,
  /** @type {Unkept | null} */
  unkept: null,
  // Whether a screen is waiting for the app. The rules in a second tab are not.
  wanted: false,
  // And whether a person is.
  awaited: false,
};

/** The worker's events: "change" for the state, "app" with each of the app's messages, and "stop". */
export const engine = new EventTarget();

/** @type {Worker | null} */
let worker = null;
let holdings = 0;
let release = () => {};

/** @param {Partial<typeof state>} changes */
function change(changes) {
  Object.assign(state, changes);
  engine.dispatchEvent(new Event("change"));
}

/** @param {ToApp} message */
export const send = (message) => worker?.postMessage(message);

/** @returns {Promise<void>} */
export function ready(operation = "") {
  if (state.phase === "ready") return Promise.resolve();
  change({ wanted: true, awaited: state.awaited || !UNAWAITED.includes(operation) });
  return new Promise((resolve) => {
    const look = () => {
      if (state.phase !== "ready") return;
      engine.removeEventListener("change", look);
      resolve();
    };
    engine.addEventListener("change", look);
  });
}

/** @param {FromWorker} message */
async function hear(message) {
  // Another tab has migrated the store. No screen may hear from the empty one that stands in for it.
  if (message.type === "ready" && state.unkept === "newer" && (await reloadIfReplaced())) return;
  if (message.type === "progress") change({ share: message.share });
  else if (message.type === "ready") change({ phase: "ready", wanted: false, awaited: false });
  else if (message.type === "unkept") change({ unkept: message.why });
  else if (message.type === "stopped") stop(message.why);
  else engine.dispatchEvent(new MessageEvent("app", { data: /** @satisfies {FromApp} */ (message) }));
}

/** @param {boolean} afresh */
function run(afresh) {
  worker?.terminate();
  change({ phase: "loading", share: 0, unkept: null });
  engine.dispatchEvent(new Event("stop"));
  const started = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  worker = started;
  started.onmessage = ({ data }) => worker === started && hear(data);
  started.onerror = () => worker === started && stop("failed");
  const parts = JSON.parse(document.documentElement.dataset.parts ?? "");
  started.postMessage(
    /** @satisfies {Start} */ ({ type: "start", site: location.origin + SITE, parts, afresh }),
  );
}

/** @param {"elsewhere" | "failed" | "too_old"} phase */
function stop(phase) {
  worker?.terminate();
  worker = null;
  release();
  change({ phase, unkept: null });
  engine.dispatchEvent(new Event("stop"));
  // This release's files may have gone from the host.
  if (phase === "failed") reloadIfReplaced().then(() => retryLater(startAgain));
}

const startAgain = () => state.phase === "failed" && start();

/** Whether the browser is too old. Pyodide is tested from Safari 16.4, the first with DecompressionStream. */
const isTooOld = () => !("WebAssembly" in globalThis && "DecompressionStream" in globalThis);

/** @param {boolean} [steal] take the game from another tab */
export function start(steal = false) {
  if (worker) return;
  if (isTooOld()) return stop("too_old");
  // A page on plain http has no locks. There the newest tab wins, and the store itself stops the other.
  if (!navigator.locks) return run(false);
  let own = 0;
  const holding = navigator.locks.request(LOCK, steal ? { steal } : { ifAvailable: true }, (lock) => {
    if (!lock) return waitForTurn();
    run(false);
    own = ++holdings;
    return new Promise((resolve) => {
      release = () => resolve(null);
    });
  });
  holding.catch(() => {
    // A browser that forbids storage forbids locks too.
    if (!own) return run(false);
    // A button pressed twice takes the lock from this same tab.
    if (own !== holdings) return;
    stop("elsewhere");
    waitForTurn();
  });
}

let looking = 0;

/** Poll for the lock. In its queue, a forgotten tab would get the game at each reload of the one in use. */
function waitForTurn() {
  if (worker) return;
  if (state.phase !== "elsewhere") change({ phase: "elsewhere" });
  clearTimeout(looking);
  looking = setTimeout(() => (document.hidden ? waitForTurn() : start()), LOOK_MS);
}

export const startAfresh = () => run(true);
