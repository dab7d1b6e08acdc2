// A match with a friend far away. /friend lists the player's matches; with a link, it plays that link's turn.

import { runHands } from "../learn/hand-set.js";
import { AppError, call } from "../lib/app.js";
import { HANDS_A_FIVE } from "../lib/constants.js";
import { h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { createLoader } from "../lib/loader.js";
import { link, replacePlace, setTitle } from "../lib/navigation.js";
import { current } from "../lib/player.js";
import { t } from "../lib/texts.js";
import { challengeHere, challengePlace, pasteField } from "../sprint/links.js";
import { friendName, keepName } from "./names.js";
import { matchList, standing, verdict } from "./panels.js";
import { createRace } from "./race.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "sprint/sprint", "friend/friend"],
  texts: ["friend", "learn", "solver", "sprint"],
};

/** @import {MatchTurn} from "../lib/wire.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  setTitle(t("sprint.challenge"));
  root.classList.add("felt", "learn-table");
  const opened = challengeHere(query);
  let stop = () => {};

  /** @param {string} challenge */
  function begin(challenge) {
    const run = runTurn(root, { challenge, name: "" }, true);
    stop = run.stop;
    run.start();
  }

  /** @param {import("../lib/dom.js").Child} content */
  const show = (content) =>
    render(
      root,
      h("header", { class: "learn-head" }, h("h1", {}, t("sprint.challenge"))),
      h("div", { class: "stack learn-stage" }, content),
    );
  /** @type {ReturnType<typeof createLoader>} */
  const list = createLoader(async () => matchList(await call("list_matches", {}), begin), {
    onReply: show,
    onError: (error) => show(failure(error, () => list.load())),
  });
  const run = opened && runTurn(root, opened, false);
  await (run ? run.start() : list.load());
  return () => (run?.stop ?? stop)();
}

/**
 * @param {HTMLElement} root
 * @param {{challenge: string, name: string}} opened
 * @param {boolean} atOnce the player has pressed Start already
 */
function runTurn(root, opened, atOnce) {
  const race = createRace();
  /** @type {MatchTurn} Newer than what is on show, from the moment that a hand ends. */
  let latest;

  /** @param {boolean} deal */
  async function ask(deal) {
    latest = await call("match_turn", { body: { ...opened, deal } });
    if (latest.name) keepName(latest.source, latest.name);
    return latest;
  }

  /** @type {(before?: MatchTurn, inPlay?: unknown, pressed?: boolean) => Promise<MatchTurn & {more: boolean}>} */
  async function deal(before, _inPlay, pressed) {
    // A hand is dealt only on a press, since its clock runs from then. After a five comes its result.
    const turn = await ask(atOnce || Boolean(pressed && latest && before?.hands.length !== HANDS_A_FIVE));
    atOnce = false;
    return { ...turn, more: turn.hands.length < HANDS_A_FIVE && turn.hands.some(({ open }) => open) };
  }

  /** @type {ReturnType<typeof runHands>} */
  const run = runHands(root, {
    deal,
    // At the end the address is the link to send, for those who share it from the browser's own menu.
    onDealt: ({ challenge, source, name }) =>
      replacePlace(challenge ? challengePlace(challenge, current().name) : challengePlace(source, name)),
    frame(turn, inPlay) {
      const title = h("h1", { class: inPlay && "visually-hidden" }, t("sprint.challenge"));
      const foot = link(t("friend.matches"), "/friend", { class: "button quiet learn-link" });
      return { head: [title, race.show(turn, inPlay)], foot };
    },
    ways(hand) {
      const { stage, source, hands } = latest;
      return {
        solvable: true,
        skip: t("friend.pass"),
        async submit(body) {
          const ruling = await call("practice_attempt", { body: { ...body, ms: race.timeOf(body) } });
          if (ruling.solution) await ask(false);
          return ruling;
        },
        advice() {
          const timed = (stage === "race" ? latest.raced : latest.own)[
            hands.findIndex(({ id }) => id === hand.id)
          ];
          return timed && verdict(timed, stage === "race" && friendName(source));
        },
      };
    },
    result: (turn) => standing(turn, run.start),
    refused: (error) =>
      error instanceof AppError &&
      ["damaged", "newer"].includes(error.reason) &&
      h("div", { class: "panel stack sprint-start" }, h("p", { role: "alert" }, error.message), pasteField()),
  });
  return run;
}
