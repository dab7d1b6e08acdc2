// How a sprint went: the score, each hand's time, the hands that were missed, and a challenge for a friend.

import { facesOf } from "../learn/answers.js";
import { cardRow } from "../lib/cards.js";
import { button, h } from "../lib/dom.js";
import { link } from "../lib/navigation.js";
import { decimal, math, t } from "../lib/texts.js";
import { sendChallenge } from "./links.js";
import { hands, rivalName } from "./wording.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Deal, Rival, Run, SprintResult, Track} from "../lib/wire.js" */

/** @param {SprintResult} result */
export const headline = ({ solved }) => t("sprint.solved", { hands: hands(solved) });

/** @type {(track: Track, result: SprintResult) => Child} */
export function resultOf(track, result) {
  const { run, missed, best, new_best, repeated, unsaved } = result;
  const answers = missed.map(({ deal, answer }) =>
    h("li", { class: "row" }, cardRow(facesOf(deal)), h("b", {}, `${math(answer)} = ${deal.puzzle[0]}`)),
  );
  const summary = h(
    "section",
    { class: "panel stack sprint-summary" },
    h("h2", { tabindex: -1 }, headline(result)),
    new_best && h("p", {}, h("span", { class: "badge gold" }, t("sprint.new_best"))),
    !new_best && best && h("p", {}, t("sprint.best", { hands: hands(best) })),
    track.rival && against(track.rival, result),
    pauses(t("sprint.you"), run),
    repeated && h("p", { class: "muted" }, t("sprint.repeated")),
    unsaved && h("p", { role: "alert" }, t("learn.unsaved")),
    link(t("sprint.again"), "/sprint", { class: "button primary big" }),
    result.solved > 0 && button(t("sprint.challenge"), () => sendChallenge(result.challenge, result.origin)),
  );
  const toLearn =
    answers.length > 0 &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("sprint.missed")),
      h("ol", { class: "plain stack" }, answers),
    );
  return h(
    "div",
    { class: "learn-columns sprint-result" },
    h("div", { class: "stack" }, summary, toLearn),
    times(track, run),
  );
}

/** @type {(rival: Rival, result: SprintResult) => Child} */
function against(rival, { versus, solved }) {
  const name = rivalName(rival);
  return [
    h("p", { class: "sprint-verdict" }, t(`sprint.${versus}`, { name })),
    h("p", {}, h("bdi", {}, name), `: ${hands(rival.pace.length)}`),
    versus !== "drawn" && solved === rival.pace.length && h("p", { class: "muted" }, t("sprint.by_time")),
    pauses(name, rival.run),
  ];
}

/** @type {(name: string, run: Run) => Child} */
const pauses = (name, { pauses: count }) =>
  Boolean(count) && h("p", { class: "muted" }, t("sprint.pauses", { name, count }));

/** @type {(track: Track, run: Run) => Child} */
function times({ hands: dealt, rival }, run) {
  const runs = rival ? [run.laps, rival.run.laps] : [run.laps];
  const rows = dealt.slice(0, Math.max(...runs.map((laps) => laps.length))).map((deal, at) => {
    const cells = runs.map((laps) => {
      const [ms, solved] = laps[at] ?? [];
      const time = solved ? t("learn.seconds", { seconds: decimal(ms / 1000) }) : t("sprint.skipped");
      return h("td", { class: solved ? null : "muted" }, laps[at] ? time : "–");
    });
    return { deal, cells };
  });
  return timesTable(t("sprint.times"), rival && rivalName(rival), rows);
}

/** @type {(title: string, rival: string | null | undefined, hands: {deal: Deal, cells: Child}[]) => Child} */
export function timesTable(title, rival, hands) {
  const rows = hands.map(({ deal, cells }) =>
    h("tr", {}, h("th", { scope: "row" }, cardRow(facesOf(deal))), cells),
  );
  const head = [t("sprint.hand"), t("sprint.you"), rival]
    .filter(Boolean)
    .map((name) => h("th", { scope: "col" }, h("bdi", {}, name)));
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, title),
      h("table", { class: "sprint-times" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
    )
  );
}
