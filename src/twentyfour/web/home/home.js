// The first screen: a game in one tap, today's five, the game that was left, and Play, Learn and Teach.

import { toast } from "../lib/announce.js";
import { AppError, call, explain, HAS_SERVER } from "../lib/app.js";
import { cardFace, facesFor } from "../lib/cards.js";
import { openTable } from "../lib/connection.js";
import { openDialog, redrawDialogs } from "../lib/dialog.js";
import { button, h, render } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { needsServer } from "../lib/no-server.js";
import { overview } from "../lib/overview.js";
import { isPupil } from "../lib/player.js";
import { recall, remember } from "../lib/storage.js";
import { math, t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import { face } from "../widgets/faces.js";
import { codeForm } from "./code.js";
import { duel } from "./duel.js";
import { GROUPS, openLesson, ways } from "./ways.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Overview} from "../lib/wire.js" */
/** @import {Open} from "./ways.js" */

export const needs = { styles: ["home/home", "home/ways"], texts: ["home", "story"] };

/** @type {[number[], string][]} One is shown, to teach the game at a glance. */
const EXAMPLES = [
  [[9, 6, 3, 2], "(9 + 6 - 3) * 2"],
  [[7, 1, 8, 4], "(7 - 1) * (8 - 4)"],
  [[5, 4, 8, 2], "5 * 4 + 8 / 2"],
  [[10, 2, 9, 3], "(10 - 2) * 9 / 3"],
];
/** @type {Record<string, string>} */
const HOSTS = { play: "tiger", learn: "frog", teach: "owl" };
// With this much room every way in is on show. With less, a group opens when it is pressed.
const ROOMY = "(min-width: 56rem) and (min-height: 38rem)";
// With this much, the top bar has room for Backup and Stop.
const WIDE = matchMedia("(min-width: 52rem)");

/** @param {HTMLElement} root */
export function mount(root) {
  let opening = false;
  /** @type {Overview | undefined} */
  let known;
  /** @type {Child} */
  let stop;
  let stopSought = !HAS_SERVER;
  /** @type {Open} */
  const open = async (options, requests) => {
    if (opening) return;
    opening = true;
    await openTable(options, requests).catch((error) => {
      opening = false;
      toast(explain(error));
    });
  };
  const [figure, join, roomy] = [example(), HAS_SERVER ? codeForm() : needsServer(), matchMedia(ROOMY)];

  /** Only the server's own computer has this button, so it is not fetched until there is a place for it. */
  function stopping() {
    if (!stopSought)
      import("../hosting/stop.js")
        .then(async ({ stopButton }) => {
          stop = await stopButton(root);
          draw();
          redrawDialogs();
        })
        .catch(() => {});
    stopSought = true;
    return stop;
  }

  function draw() {
    // It may have been left, or replaced by the news that the program has stopped.
    if (!root.isConnected || (root.firstChild && !root.querySelector(".home"))) return;
    const title = h(
      "header",
      {},
      h("h1", {}, t("common.title")),
      h("p", { class: "muted" }, t("home.tagline")),
    );
    // Where the groups are folded away, a lesson still starts in one tap.
    const teach = HAS_SERVER && !roomy.matches && button(t("home.lesson"), () => openLesson(open));
    const school = isPupil() ? link(t("home.pupil"), "/pupil", { class: "button" }) : teach;
    const waiting = h("div", { class: "home-waiting" }, todaysFive(known), leftGame(), school);
    const groups = GROUPS.map((name) => group(name, open, roomy.matches, stopping));
    render(topbarSlot, WIDE.matches && stopping());
    render(
      root,
      h(
        "div",
        { class: HAS_SERVER ? "home felt" : "home felt home-alone" },
        h("div", { class: "home-hero" }, title, figure),
        h("div", { class: "home-start" }, duel(open, draw), waiting),
        h("div", { class: "home-groups" }, groups),
        h("div", { class: "home-code" }, join),
      ),
    );
  }

  draw();
  forgetClosedTable().then(draw);
  // Without an answer the screen only lacks today's marks.
  overview().then(
    (answer) => {
      known = answer;
      draw();
    },
    () => {},
  );
  const left = new AbortController();
  for (const size of [roomy, WIDE]) size.addEventListener("change", draw, { signal: left.signal });
  return () => left.abort();
}

function example() {
  const [ranks, answer] = EXAMPLES[Math.floor(Math.random() * EXAMPLES.length)];
  const cards = facesFor(ranks).map((card, at) => h("span", { "--turn": at - 1.5 }, cardFace(card)));
  return h(
    "figure",
    {},
    h("div", { class: "home-fan" }, cards),
    h("figcaption", {}, `${math(answer)} = `, h("b", {}, 24)),
  );
}

/** @param {Overview} [known] */
function todaysFive(known) {
  const [done, count] = [known?.today ?? 0, known?.streak.current ?? 0];
  const pips = [0, 1, 2, 3, 4].map((at) => h("i", { class: at < done && "done" }));
  const marks = h(
    "span",
    { class: "home-pips", role: "img", "aria-label": t("home.daily_done", { done }) },
    pips,
  );
  const run = count > 1 && h("small", {}, t("home.streak", { count }));
  return link([t("home.daily"), " ", h("span", { class: "row" }, marks, " ", run)], "/daily", {
    class: "button",
  });
}

function leftGame() {
  const entered = recall("own.championship");
  if (entered) return link(t("home.last_championship"), `/c/${entered}`, { class: "button" });
  const code = recall("last_table");
  return code && link([t("home.last_table"), " ", h("small", {}, code)], `/t/${code}`, { class: "button" });
}

/** @type {(name: string, open: Open, roomy: boolean, stopping: () => Child) => Child} */
function group(name, open, roomy, stopping) {
  const [title, host] = [t(`home.group_${name}`), face(HOSTS[name])];
  const look = `home-group ways-${name}`;
  if (roomy) return h("section", { class: look }, h("h2", {}, host, title), ways(name, open));
  const show = () =>
    openDialog(title, () => [ways(name, open), name === "teach" && !WIDE.matches && stopping()]);
  return button([host, title], show, { class: look, "aria-haspopup": "dialog" });
}

async function forgetClosedTable() {
  const code = recall("last_table");
  if (!code) return;
  await call("describe_table", { code }).catch((error) => {
    if (error instanceof AppError && error.status === 404) remember("last_table", null);
  });
}
