// What a match shows between its hands: the list of matches, the score and the times, and who took a hand.

import { HANDS_A_FIVE } from "../lib/constants.js";
import { dated } from "../lib/dates.js";
import { button, h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { decimal, minutes, t } from "../lib/texts.js";
import { challengePlace, pasteField, sendChallenge } from "../sprint/links.js";
import { timesTable } from "../sprint/result.js";
import { friendName } from "./names.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Matches, MatchTurn, TimedHand} from "../lib/wire.js" */

/** @param {number} ms 0 for a pass */
export const seconds = (ms) =>
  ms >= 100_000 ? minutes(ms) : ms ? t("learn.seconds", { seconds: decimal(ms / 1000) }) : t("friend.passed");

/** @type {(matches: Matches, begin: (challenge: string) => void) => Child} */
export function matchList({ fresh, begun }, begin) {
  const rows = begun.map(({ source, stage, score, date }) => {
    const state = t(stage === "send" ? "friend.their_turn" : "friend.your_turn");
    const about = h("small", { class: "muted" }, `${state} · ${dated(date, { dateStyle: "medium" })}`);
    const label = h("span", {}, h("bdi", {}, friendName(source)), ` · ${score.join(" : ")}`, h("br"), about);
    return button(label, () => navigate(challengePlace(source)));
  });
  return h(
    "section",
    { class: "panel stack sprint-start" },
    h("p", {}, t("friend.about")),
    button(t("friend.new"), () => begin(fresh), { class: "primary big" }),
    h("p", { class: "muted" }, t("friend.rules")),
    rows.length > 0 && [h("h2", {}, t("friend.matches")), rows],
    pasteField(),
  );
}

/** @type {(turn: MatchTurn, onStart: () => void) => Child} */
export function standing(
  { source, old, stage, score, hands, answered, raced, own, challenge, origin },
  onStart,
) {
  const name = friendName(source);
  const sides = [t("sprint.you"), name].map((who, at) =>
    h("p", {}, h("bdi", {}, who), " ", h("b", { class: "sprint-large" }, score[at])),
  );
  const onward = hands.length
    ? t("friend.go_on", { number: hands.length + 1, hands: HANDS_A_FIVE })
    : t("sprint.start");
  const summary = h(
    "section",
    { class: "panel stack sprint-summary" },
    old && h("p", { role: "status" }, t("friend.old")),
    answered.length + raced.length > 0 && h("div", { class: "friend-score" }, sides),
    h("h2", { class: "friend-next" }, t(`friend.${stage}`, { name })),
    challenge
      ? button(t("friend.send_link"), () => sendChallenge(challenge, origin), { class: "primary big" })
      : button(onward, onStart, { class: "primary big" }),
    h("p", { class: "muted" }, t(challenge ? "friend.send_about" : "friend.rules")),
    challenge && pasteField(),
  );
  const tables = [
    stage === "send" && times(t("sprint.times"), own),
    times(t("friend.raced", tally(raced)), raced, name),
    times(t("friend.answered", tally(answered)), answered, name),
  ].filter(Boolean);
  return tables.length
    ? h("div", { class: "learn-columns sprint-result" }, summary, h("div", { class: "stack" }, tables))
    : h("div", { class: "sprint-start" }, summary);
}

/** @param {TimedHand[]} hands */
const tally = (hands) => ({
  score: ["you", "friend"].map((who) => hands.filter(({ taker }) => taker === who).length).join(" : "),
});

/** @type {(title: string, hands: TimedHand[], name?: string) => Child} */
function times(title, hands, name) {
  /** @type {(ms: number, took: boolean) => Child} */
  const cell = (ms, took) =>
    took ? h("td", {}, h("b", {}, `✓ ${seconds(ms)}`)) : h("td", { class: name && "muted" }, seconds(ms));
  const rows = hands.map(({ deal, own_ms, friend_ms, taker }) => ({
    deal,
    cells: name ? [cell(own_ms, taker === "you"), cell(friend_ms, taker === "friend")] : cell(own_ms, false),
  }));
  return timesTable(title, name, rows);
}

/** @type {(hand: TimedHand, name: string | false) => Child} Who took it; with no name, only its time. */
export function verdict({ own_ms, friend_ms, taker }, name) {
  const own = `${t("sprint.you")}: ${seconds(own_ms)}`;
  return h(
    "div",
    { class: "sprint-summary friend-verdict", role: "alert" },
    name && h("p", { class: "sprint-verdict" }, t(`friend.takes_${taker}`, { name })),
    h("p", {}, own, name && [" · ", h("bdi", {}, name), `: ${seconds(friend_ms)}`]),
  );
}
