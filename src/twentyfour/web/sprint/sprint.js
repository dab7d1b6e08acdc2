// The sprint's screen: the start, the run and the result. /sprint?from=NAME&c=CHALLENGE is a friend's challenge,
// and /sprint?run=SEED a result.

import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { dated } from "../lib/dates.js";
import { button, focusOn, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { fold } from "../lib/form.js";
import { createLoader } from "../lib/loader.js";
import { link, navigate, replacePlace, setTitle } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { dotted, minutes, t } from "../lib/texts.js";
import { chosenDeck, deckChips } from "../widgets/deck.js";
import { challengeHere, pasteField } from "./links.js";
import { headline, resultOf } from "./result.js";
import { runSprint } from "./running.js";
import { keepSprint, keptSprint, newSprint } from "./state.js";
import { hands, rivalName } from "./wording.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "sprint/sprint"],
  texts: ["learn", "lobby", "solver", "sprint"],
};

/** @import {Child} from "../lib/dom.js" */
/** @import {Sprint} from "./state.js" */

// Nothing can be pressed for so long after the end, for a finger may still be on its way.
const TIME_UP_MS = 1200;

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const rival = challengeHere(query);
  const [challenge, seed] = [rival?.challenge, query.get("run")];
  let stopRun = () => {};

  /** @param {Child[]} content */
  function show(...content) {
    const head = h("header", { class: "learn-head" }, h("h1", {}, t("sprint.title")));
    render(root, head, h("div", { class: "stack learn-stage", key: "still" }, content));
  }

  async function firstScene() {
    if (seed)
      return call("show_sprint", { seed, ...rival }).then(({ track, result }) => resultOf(track, result));
    const track = await call("sprint_track", { ...rival, deck: chosenDeck() });
    // The hands of a deck that has just been picked may still be on their way.
    const isWanted = () => challenge || track.courts === (chosenDeck() === "courts");
    const onStart = () => (isWanted() ? run(newSprint(track, challenge ?? ""), false) : opening.load());
    return start(track, onStart, () => void opening.load());
  }

  /** @type {ReturnType<typeof createLoader>} */
  const opening = createLoader(firstScene, {
    onReply: show,
    onError(error) {
      const instead = query.toString() && [
        link(t("sprint.again"), "/sprint", { class: "button" }),
        pasteField(),
      ];
      show(
        h(
          "div",
          { class: "stack sprint-start" },
          failure(error, () => opening.load()),
          instead,
        ),
      );
    },
  });

  /** @type {(sprint: Sprint, paused: boolean) => void} */
  function run(sprint, paused) {
    keepSprint(sprint);
    stopRun = runSprint(root, sprint, { paused, onOver: () => finish(sprint) });
  }

  /** @param {Sprint} sprint */
  function finish(sprint) {
    const { track, goes, pauses, ms, challenge: c } = sprint;
    const body = { seed: track.seed, goes, pauses, cut_short: ms > 0, challenge: c };
    function send() {
      show(h("p", { class: "sprint-large", role: "alert" }, t("sprint.time_up")));
      const settling = new Promise((resolve) => setTimeout(resolve, TIME_UP_MS));
      return call("sprint_finish", { body }).finally(() => settling);
    }
    function giveUp() {
      keepSprint(null);
      navigate("/sprint");
    }
    const sending = createLoader(send, {
      onReply(result) {
        keepSprint(null);
        const against = track.rival ? `&${new URLSearchParams({ from: track.rival.name, c })}` : "";
        replacePlace(result.unsaved ? "/sprint" : `/sprint?run=${track.seed}${against}`);
        show(resultOf(track, result));
        focusOn(root, ".sprint-summary h2");
        announce(headline(result));
        if (!result.new_best && result.versus !== "won") return;
        play("over");
        celebrate();
      },
      onError(error) {
        const ways = [failure(error, () => sending.load()), button(t("sprint.again"), giveUp)];
        show(h("div", { class: "stack sprint-start" }, ways));
      },
    });
    sending.load();
  }

  setTitle(t("sprint.title"));
  root.classList.add("felt", "learn-table");
  const kept = keptSprint();
  if (!kept || seed || (challenge ?? kept.challenge) !== kept.challenge) await opening.load();
  else if (kept.over) finish(kept);
  else run(kept, true);
  return () => stopRun();
}

/** @type {(track: import("../lib/wire.js").Track, onStart: () => void, onDeck: () => void) => Child} */
function start({ rival, courts, best, repeated, total_ms, skip_ms, earlier }, onStart, onDeck) {
  const results = earlier.map(({ seed, date, solved, courts }) => {
    const when = dated(date, { dateStyle: "medium", timeStyle: "short" });
    const said = dotted([when, hands(solved), courts && t("lobby.deck_courts")]);
    return link(said, `/sprint?run=${seed}`, { class: "button" });
  });
  return h(
    "section",
    { class: "panel stack sprint-start" },
    h("p", { class: "sprint-large", "aria-hidden": true }, minutes(total_ms)),
    rival && h("h2", {}, t("sprint.challenged", { name: rivalName(rival), hands: hands(rival.pace.length) })),
    h("p", {}, t("sprint.about", { minutes: total_ms / 60_000, seconds: skip_ms / 1000 })),
    rival ? courts && h("p", {}, t("lobby.deck_courts")) : deckChips(onDeck),
    best && h("p", {}, h("span", { class: "badge gold" }, t("sprint.best", { hands: hands(best) }))),
    repeated && h("p", { class: "muted" }, t("sprint.repeated")),
    button(t("sprint.start"), onStart, { class: "primary big" }),
    !rival && results.length > 0 && fold(t("sprint.earlier"), "", h("div", { class: "stack" }, results)),
    !rival && pasteField(),
  );
}
