// The sprint's screen: the start, the run and the result. /sprint?from=NAME&c=CHALLENGE is a friend's challenge.

import { announce } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { button, fieldOf, focusOn, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { fold, VERBATIM } from "../lib/form.js";
import { link, navigate, replacePlace, setTitle } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { minutes, t } from "../lib/texts.js";
import { headline, resultOf } from "./result.js";
import { runSprint } from "./running.js";
import { keepSprint, keptSprint, newSprint } from "./state.js";
import { hands, rivalName } from "./wording.js";

export const needs = {
  styles: ["learn/learn", "learn/solo", "sprint/sprint"],
  texts: ["learn", "solver", "sprint"],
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
  const challenge = query.get("c");
  let [stopRun, gone] = [() => {}, false];

  /** @param {Child[]} content */
  function show(...content) {
    const head = h("header", { class: "learn-head" }, h("h1", {}, t("sprint.title")));
    if (!gone) render(root, head, h("div", { class: "stack learn-stage", key: "still" }, content));
  }

  async function showStart() {
    const asked =
      challenge === null
        ? {}
        : { challenge: challenge.slice(0, 3000), name: query.get("from")?.slice(0, 100) ?? "" };
    try {
      const track = await call("sprint_track", asked);
      show(start(track, () => run(newSprint(track, challenge ?? ""), false)));
    } catch (error) {
      const instead = [link(t("sprint.again"), "/sprint", { class: "button" }), pasteField()];
      show(
        h("div", { class: "stack sprint-start" }, failure(error, showStart), challenge !== null && instead),
      );
    }
  }

  /** @type {(sprint: Sprint, paused: boolean) => void} */
  function run(sprint, paused) {
    keepSprint(sprint);
    stopRun = runSprint(root, sprint, { paused, onOver: () => finish(sprint) });
  }

  /** @param {Sprint} sprint */
  async function finish(sprint) {
    const { track, goes, pauses, ms } = sprint;
    show(h("p", { class: "sprint-large", role: "alert" }, t("sprint.time_up")));
    const body = { seed: track.seed, goes, pauses, cut_short: ms > 0, challenge: sprint.challenge };
    const settling = new Promise((resolve) => setTimeout(resolve, TIME_UP_MS));
    try {
      const result = await call("sprint_finish", { body });
      await settling;
      if (gone) return;
      keepSprint({ ...sprint, result });
      replacePlace("/sprint?result");
      show(resultOf(track, result));
      focusOn(root, ".sprint-summary h2");
      announce(headline(result));
      if (result.new_best || result.versus === "won") {
        play("over");
        celebrate();
      }
    } catch (error) {
      await settling;
      const giveUp = () => {
        keepSprint(null);
        navigate("/sprint");
      };
      const ways = [failure(error, () => finish(sprint)), button(t("sprint.again"), giveUp)];
      show(h("div", { class: "stack sprint-start" }, ways));
    }
  }

  setTitle(t("sprint.title"));
  root.classList.add("felt", "learn-table");
  const kept = keptSprint();
  const unfinished = kept && !kept.result && (challenge === null || challenge === kept.challenge);
  if (kept?.result && query.has("result")) show(resultOf(kept.track, kept.result));
  else if (unfinished && kept.over) finish(kept);
  else if (unfinished) run(kept, true);
  else await showStart();
  return () => {
    gone = true;
    stopRun();
  };
}

/** @type {(track: import("../lib/wire.js").Track, onStart: () => void) => Child} */
function start({ rival, best, repeated, total_ms, skip_ms }, onStart) {
  return h(
    "section",
    { class: "panel stack sprint-start" },
    h("p", { class: "sprint-large", "aria-hidden": true }, minutes(total_ms)),
    rival && h("h2", {}, t("sprint.challenged", { name: rivalName(rival), hands: hands(rival.pace.length) })),
    h("p", {}, t("sprint.about", { minutes: total_ms / 60_000, seconds: skip_ms / 1000 })),
    best && h("p", {}, h("span", { class: "badge gold" }, t("sprint.best", { hands: hands(best) }))),
    repeated && h("p", { class: "muted" }, t("sprint.repeated")),
    button(t("sprint.start"), onStart, { class: "primary big" }),
    !rival && pasteField(),
  );
}

/** A link to another server, or to the site, is played here. */
function pasteField() {
  let pasted = "";
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const given = new URLSearchParams(/sprint\?(\S*)/.exec(pasted)?.[1] ?? "");
    const c = given.get("c") ?? pasted.trim();
    navigate(`/sprint?${new URLSearchParams({ from: given.get("from") ?? "", c })}`);
  }
  /** @param {Event} event */
  const oninput = (event) => (pasted = fieldOf(event).value);
  const field = h("input", { ...VERBATIM, required: true, maxlength: 3000, oninput });
  return fold(
    t("sprint.have_link"),
    "",
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { class: "field" }, t("sprint.link"), field),
      h("button", {}, t("sprint.open")),
    ),
  );
}
