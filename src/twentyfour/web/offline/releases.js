// Having the site kept for when there is no network, and moving to a new release between games.

import { here } from "../lib/navigation.js";
import { SITE } from "../lib/site.js";
import { retryLater } from "./retry.js";

const SCRIPT = `${location.origin}${SITE}service-worker.js`;
const { release } = document.documentElement.dataset;

/** @param {(kept: boolean) => void} onKnown whether the site now opens with no network */
export function keepSite(onKnown) {
  function failed() {
    onKnown(false);
    retryLater(register);
  }

  async function register() {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register(SCRIPT).catch(() => null);
    if (!registration) return failed();
    const coming = registration.installing;
    coming?.addEventListener(
      "statechange",
      () => coming.state === "redundant" && !registration.active && failed(),
    );
    const check = () => registration.active?.postMessage({ ask: "check", release });
    serviceWorker.oncontrollerchange = check;
    check();
    // A page on a home screen may stay open for weeks.
    const update = () => document.hidden || registration.update().catch(() => {});
    document.onvisibilitychange = update;
    if (registration.active) update();
  }

  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (data === "whole") onKnown(true);
      if (data === "partial") failed();
    });
    register();
  } catch {
    // On plain http, or where storage is forbidden.
    onKnown(false);
  }
}

/** Reload if that would open another release, and say whether it has. */
export async function reloadIfReplaced() {
  const page = await fetch(SITE, { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  const replaced = page.includes("data-release=") && !page.includes(`data-release="${release}"`);
  if (replaced) location.reload();
  return replaced;
}

/** Move to a release that has arrived, away from a table. The home screen opens it at once. */
export function renewBetweenGames() {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }) => data === "outdated" && here() === "/" && location.reload();
  function moveOn() {
    const { controller } = serviceWorker;
    // On a first visit it may be the worker of a copy in a folder above this one.
    if (controller?.scriptURL === SCRIPT && !here().startsWith("/t/"))
      controller.postMessage({ ask: "move on", release });
  }
  for (const event of ["popstate", "navigation"]) addEventListener(event, moveOn);
  moveOn();
}
