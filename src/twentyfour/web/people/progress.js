// All that is kept for whoever is playing: level and stars, games, bests, the daily five and practice.

import { heading, otherScreens } from "../learn/frame.js";
import { toast } from "../lib/announce.js";
import { call, explain, HAS_SERVER } from "../lib/app.js";
import { HANDS_A_DAY } from "../lib/constants.js";
import { button, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { createLoader } from "../lib/loader.js";
import { link } from "../lib/navigation.js";
import { current, dayOf, isGuest } from "../lib/player.js";
import { t } from "../lib/texts.js";
import { calendar } from "./calendar.js";
import { figures, part } from "./charts.js";
import { bestRows, gameList } from "./games.js";
import { practice, weakest } from "./practice.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Career, PastGames, Overview, PathSoFar, Progress} from "../lib/wire.js" */

export const needs = {
  styles: ["learn/learn", "people/progress"],
  texts: ["people", "learn", "solver", "story", "formats"],
};

/** @param {HTMLElement} root */
export async function mount(root) {
  let monthsBack = 0;

  /** @param {Child[]} body */
  function draw(...body) {
    render(
      root,
      h(
        "div",
        { class: "page stack" },
        heading("progress"),
        h("div", { class: "stack" }, body),
        otherScreens("progress"),
      ),
    );
  }

  /** @param {[Overview, Career, PastGames, Progress, PathSoFar]} record */
  function show(record) {
    const [known, career, past, progress, path] = record;
    if (!career.games && !career.hands && !career.sprint && !career.sprint_courts) return draw(nothingYet());
    /** @param {number} back */
    function turn(back) {
      monthsBack = back;
      show(record);
    }
    async function showMore() {
      const skip = past.games.length;
      try {
        const { games, more } = await call("list_games", { skip: String(skip) });
        show([known, career, { games: [...past.games, ...games], more }, progress, path]);
        /** @type {HTMLElement | undefined} */ (root.querySelectorAll(".progress-games a")[skip])?.focus();
      } catch (error) {
        toast(explain(error));
      }
    }
    const bests = bestRows(career);
    const games = part(
      t("people.games"),
      figures([
        [t("people.games_played"), career.games],
        [t("people.wins"), career.wins],
      ]),
      h("div", { class: "progress-games" }, gameList(past.games)),
      past.more && button(t("people.more_games"), showMore),
    );
    const parts = [
      standing(path, known),
      career.games > 0 && games,
      bests.length > 0 && part(t("people.bests"), h("ul", { class: "plain stack progress-list" }, bests)),
      part(
        t("learn.daily"),
        known.today < HANDS_A_DAY && link(t("learn.daily_today"), "/daily", { class: "button" }),
        calendar(career.days, monthsBack, turn),
      ),
      career.hands > 0 && [practice(progress, career.hands), weakest(progress)],
    ];
    draw(h("div", { class: "progress-parts" }, parts), keeping(known));
  }

  /** @type {{load(): Promise<void>}} */
  const loader = createLoader(
    () =>
      Promise.all([
        call("show_profile", { today: dayOf() }),
        call("show_career", {}),
        call("list_games", {}),
        call("show_progress", {}),
        call("show_path", {}),
      ]),
    { onReply: show, onError: (error) => draw(failure(error, loader.load)) },
  );

  draw();
  await loader.load();
}

function nothingYet() {
  const ways = [
    link(t("people.go_play"), "/", { class: "button primary" }),
    link(t("learn.practise"), "/practice", { class: "button" }),
  ];
  return h(
    "div",
    { class: "panel stack" },
    h("p", {}, t("people.nothing_yet")),
    h("div", { class: "row" }, ways),
  );
}

/** @type {(path: PathSoFar, known: Overview) => Child} */
function standing({ level, stars }, { streak: { current, longest, days } }) {
  /** @type {[string, number][]} A run that has ended is not shown as a nought. */
  const counts = [
    [t("people.days_played"), days],
    [t("people.days_in_a_row"), current],
    [t("people.longest_streak"), longest],
  ];
  return part(
    t("learn.course"),
    figures([
      [t("learn.your_level"), `${level} / 5`],
      [t("people.stars"), `★ ${stars}`],
      ...counts.filter(([, count]) => count),
    ]),
  );
}

/** @param {Overview} known */
function keeping({ has_code }) {
  const safe = HAS_SERVER ? "people.keep_by_code" : "people.keep_by_file";
  const key = isGuest(current()) ? "people.keep_by_face" : has_code ? "people.manage" : safe;
  return link(t(key), isGuest(current()) ? "/players" : "/players?records", {
    class: "button progress-keeping",
  });
}
