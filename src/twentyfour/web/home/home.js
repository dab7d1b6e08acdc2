// The first screen: a game in one tap, Continue, today's five, the game that was left, and Play, Learn and Teach.

import { toast } from "../lib/announce.js";
import { call, explain, HAS_SERVER } from "../lib/app.js";
import { cardFace, facesFor } from "../lib/cards.js";
import { openTable } from "../lib/connection.js";
import { HANDS_A_DAY } from "../lib/constants.js";
import { openDialog, redrawDialogs } from "../lib/dialog.js";
import { button, h, render } from "../lib/dom.js";
import { createLoader } from "../lib/loader.js";
import { link } from "../lib/navigation.js";
import { needsServer } from "../lib/no-server.js";
import { overview } from "../lib/overview.js";
import { dayOf, isPupil, yesterday } from "../lib/player.js";
import { math, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { codeForm } from "./code.js";
import { duel } from "./duel.js";
import { ways } from "./ways.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {OpenGames, Overview, PathSoFar} from "../lib/wire.js" */
/** @import {Open} from "./ways.js" */

export const needs = { styles: ["home/home", "home/ways"], texts: ["home", "presets", "story"] };

/** @type {[number[], string][]} One is shown, to teach the game at a glance. */
const EXAMPLES = [
  [[9, 6, 3, 2], "(9 + 6 - 3) * 2"],
  [[7, 1, 8, 4], "(7 - 1) * (8 - 4)"],
  [[5, 4, 8, 2], "5 * 4 + 8 / 2"],
  [[10, 2, 9, 3], "(10 - 2) * 9 / 3"],
];
// A timer set for midnight would be late on a device that slept.
const DATE_CHECKED_MS = 10_000;

/** @param {HTMLElement} root */
export function mount(root) {
  let opening = false;
  /** @type {Overview | undefined} */
  let known;
  /** @type {OpenGames | undefined} */
  let begun;
  /** @type {PathSoFar | undefined} */
  let path;
  let day = "";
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
  const [figure, join] = [example(), HAS_SERVER ? codeForm() : needsServer()];

  /** The Stop button. Only the server's own computer has it, so a phone does not fetch it unasked. */
  function stopping() {
    if (!stopSought)
      import("../hosting/stop.js")
        .then(async ({ stopButton }) => {
          stop = await stopButton(root);
          redraw();
        })
        .catch(() => {});
    stopSought = true;
    return stop;
  }

  const groups = [
    group("play", "tiger", () => [
      ways("play", open, redraw),
      link(t("home.rules"), "/rules", { class: "button quiet" }),
    ]),
    group("learn", "frog"),
    group("teach", "owl", () => [ways("teach", open, redraw), h("div", { class: "row" }, stopping())]),
  ];

  function redraw() {
    draw();
    redrawDialogs();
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
    const school = isPupil() && link(t("home.pupil"), "/pupil", { class: "button" });
    const waiting = h(
      "div",
      { class: "home-waiting" },
      comingBack(known, path),
      begun && waysBack(begun),
      school,
    );
    render(
      root,
      h(
        "div",
        { class: HAS_SERVER ? "home felt" : "home felt home-alone" },
        h("div", { class: "home-hero" }, title, figure),
        h("div", { class: "home-start" }, duel(open), waiting),
        h("div", { class: "home-groups" }, groups),
        h("div", { class: "home-code" }, join),
      ),
    );
  }

  /** Asks once a day, or until there is an answer. Without one, the screen only lacks what was begun. */
  async function ask() {
    if (known && day === dayOf()) return null;
    [known, day] = [undefined, dayOf()];
    draw();
    const own = overview();
    return Promise.all([
      own,
      call("list_open", {}),
      own.then(({ has_records }) => (has_records ? call("show_path", {}) : undefined)),
    ]);
  }

  createLoader(ask, {
    onReply(reply) {
      if (!reply) return;
      [known, begun, path] = reply;
      draw();
    },
    onError() {},
    repeatMs: () => DATE_CHECKED_MS,
  }).load();
  // That computer's first screen also says when the program has stopped.
  if (matchMedia("(min-width: 56rem)").matches) stopping();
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

/** @type {(done: number, key: string) => Child} */
function pips(done, key) {
  const marks = Array.from({ length: HANDS_A_DAY }, (_, at) => h("i", { class: at < done && "done" }));
  return h("span", { class: "home-pips", role: "img", "aria-label": t(key, { done }) }, marks);
}

/**
 * The path's next stop once it is begun, today's five, and yesterday's if it was left half done.
 * @param {Overview} [known]
 * @param {PathSoFar} [path]
 */
function comingBack(known, path) {
  const [count, left] = [known?.streak.current ?? 0, known?.yesterday ?? HANDS_A_DAY];
  const run = count > 0 && h("small", {}, t("home.streak", { count }));
  const onPath = path?.stops.some(({ stars, begun }) => stars || begun);
  const marks = h("span", { class: "row" }, pips(known?.today ?? 0, "home.daily_done"), " ", !onPath && run);
  return [
    onPath &&
      link([t("home.continue"), " ", run || h("small", {}, t("home.course"))], "/course?stop=next", {
        class: "button",
      }),
    link([t("home.daily"), " ", marks], "/daily", { class: "button" }),
    left < HANDS_A_DAY &&
      link([t("home.yesterday"), " ", pips(left, "home.yesterday_done")], `/daily?day=${yesterday()}`, {
        class: "button",
      }),
  ];
}

/**
 * Links to the latest table and the latest championship.
 * @param {OpenGames} begun
 */
const waysBack = ({ tables: [table], championships: [cup] }) => [
  cup && link(t("home.last_championship"), `/c/${cup.code}`, { class: "button" }),
  table &&
    link([t("home.last_table"), " ", h("small", {}, table.code)], `/t/${table.code}`, { class: "button" }),
];

/** @type {(name: string, host: string, content?: () => Child) => Child} Learn has no menu: it is the map. */
function group(name, host, content) {
  const [title, look] = [t(`home.group_${name}`), `home-group ways-${name}`];
  const label = [face(host), title];
  if (!content) return link(label, "/course", { class: `button ${look}` });
  return button(label, () => openDialog(title, content), { class: look, "aria-haspopup": "dialog" });
}
