// Where the site that has no server begins: it gives the page an app in a worker, and then starts it.

import { useTransport } from "../lib/app.js";
import { here } from "../lib/navigation.js";
import { load } from "../lib/needs.js";
import { recall } from "../lib/storage.js";
import { language, loadTexts } from "../lib/texts.js";
import { engine, start, state } from "./engine.js";
import { keepNotes } from "./notes.js";
import { draw, showKept } from "./notices.js";
import { askToPersist } from "./persistence.js";
import { keepSite, renewBetweenGames } from "./releases.js";
import { retryLater } from "./retry.js";
import { transport } from "./transport.js";

// Some browsers never answer at all.
const NOTES_MS = 3000;

useTransport(transport);
start();
try {
  renewBetweenGames();
} catch {
  // There is no service worker on plain http, or where storage is forbidden.
}

// A newcomer's first two screens are fetched side by side, so that Play leads straight to the cards.
if (here() === "/" && !recall("site.kept"))
  for (const screen of [import("../home/home.js"), import("../warmup/warmup.js")])
    screen.then(({ needs }) => load(needs)).catch(() => {});

const noted = Promise.race([
  keepNotes().catch(() => {}),
  new Promise((resolve) => setTimeout(resolve, NOTES_MS)),
]);
// A browser does not fetch a module again once it has failed.
Promise.all([noted.then(() => import("../main.js")), loadTexts("page", "site").then(follow)]).catch(() =>
  retryLater(() => location.reload()),
);

function follow() {
  let settled = false;
  function onChange() {
    draw();
    if (settled || state.phase !== "ready") return;
    // Only now, so that nothing competes with the first hand.
    settled = true;
    keepSite(showKept);
    const ask = () => askToPersist().then(draw, draw);
    for (const event of ["popstate", "navigation"]) addEventListener(event, ask);
    ask();
  }
  function onLanguage() {
    document.querySelector("[rel=manifest]")?.setAttribute("href", `manifest-${language()}.json`);
    onChange();
  }
  engine.addEventListener("change", onChange);
  addEventListener("language", onLanguage);
  onLanguage();
}
