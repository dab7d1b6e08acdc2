// The daily five: the same hands for everyone on a date. /daily is today's, and /daily?day=DATE that day's.

import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { HANDS_A_DAY } from "../lib/constants.js";
import { dated } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { link, replacePlace } from "../lib/navigation.js";
import { overview } from "../lib/overview.js";
import { dayOf, yesterday } from "../lib/player.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/texts.js";
import { isPerfect, result } from "./daily-result.js";
import { draftOf } from "./draft.js";
import { heading, otherScreens } from "./frame.js";
import { pips, runHands } from "./hand-set.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "learn/daily"],
  texts: ["learn", "solver"],
};

/** @import {Hand} from "./solo.js" */
/** @typedef {{hands: Hand[], day: string, known: import("../lib/wire.js").Overview | null}} Five */

/** @param {Hand} hand */
const isBegun = ({ id, ending, hints, mistakes }) =>
  ending || hints || mistakes || draftOf(id)?.taps.length || draftOf(id)?.text;

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const asked = query.get("day") ?? "";
  // A day that is gone can be looked at, but not made up for.
  const playableFrom = yesterday();
  const chosen = asked && asked <= dayOf() && dayOf(new Date(`${asked}T12:00`)) === asked ? asked : null;

  /** @type {(before?: Five) => Promise<Five>} The five to show. Until begun, it follows the date. */
  async function deal(before) {
    const day = chosen ?? (before?.hands.some(isBegun) ? before.day : dayOf());
    const [hands, known] = await Promise.all([call("daily", { day }), overview().catch(() => null)]);
    return {
      day,
      known,
      hands: day < playableFrom ? hands.map((hand) => ({ ...hand, open: false })) : hands,
    };
  }

  const run = runHands(root, {
    deal,
    frame(five, inPlay) {
      // Back and a reload then come to these five, whatever the date has become.
      if (five?.hands.some(isBegun)) replacePlace(`/daily?day=${five.day}`);
      const head = [heading("daily"), five && [pips(five.hands, inPlay), days(five)]];
      return { head, foot: otherScreens("daily") };
    },
    ways: () => ({ solvable: true }),
    result: ({ hands, day, known }) =>
      result(hands, day, day < playableFrom ? 0 : (known?.streak.current ?? 0)),
    onFinish({ hands }) {
      if (!isPerfect(hands)) return;
      celebrate();
      play("over");
      announce(t("learn.daily_perfect"));
    },
  });
  await run.start();
  return run.stop;
}

/**
 * Where there are two fives to choose from, the way to each.
 * @param {Five} five
 */
function days({ day, known }) {
  const halfDone = (known?.yesterday ?? HANDS_A_DAY) < HANDS_A_DAY;
  if (day === dayOf() && !halfDone) return null;
  const links = [day === dayOf() ? yesterday() : day, dayOf()].map((one) => {
    const date = dated(one, { day: "numeric", month: "short" });
    const key = one === dayOf() ? "learn.today" : one === yesterday() && "learn.yesterday";
    const place = one === dayOf() ? "/daily" : `/daily?day=${one}`;
    return link(key ? t(key, { date }) : date, place, {
      class: one === day ? "button primary" : "button quiet learn-link",
      "aria-current": one === day && "page",
    });
  });
  return h("nav", { class: "daily-days", "aria-label": t("learn.daily") }, links);
}
