// The sprint itself: one hand after another against the clock.
//
// The clock stands while the app judges, so a slow network costs nothing and an answer given in time counts.
// It also stands while the page is out of sight. Whenever it stands for long, the cards are hidden.

import { keepDraft } from "../learn/draft.js";
import { createSolo } from "../learn/solo.js";
import { announce } from "../lib/announce.js";
import { AppError, call } from "../lib/app.js";
import { createClock } from "../lib/clock.js";
import { button, focusOn, h, render } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { createLoader } from "../lib/loader.js";
import { play } from "../lib/sound.js";
import { minutes, t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import { keepSprint, msLeft, solvedIn } from "./state.js";
import { hands, rivalName } from "./wording.js";

/** @import {Ruling, Submission} from "../lib/wire.js" */

const RETRY_MS = 1500;
// A ruling that takes longer is remarked on, and the cards are hidden until it comes.
const SLOW_MS = 700;
const SECONDS_SAID = [60, 30, 10];
const SECONDS_TICKED = 5;

/**
 * @param {HTMLElement} root
 * @param {import("./state.js").Sprint} sprint changed in place
 * @param {{paused: boolean, onOver(): void}} screen
 */
export function runSprint(root, sprint, { paused, onOver }) {
  const { track } = sprint;
  const clock = createClock(onSecond);
  /** @type {import("../learn/solo.js").Solo | undefined} */
  let solo;
  /** @type {number | null} When the time was last counted. Null while the clock stands. */
  let since = null;
  let [judging, slow, gone, secondsShown] = [false, false, false, -1];

  function count() {
    if (since === null) return;
    const ms = Math.round(performance.now() - since);
    sprint.ms += Math.min(ms, Math.max(0, msLeft(sprint)));
    since += ms;
    keepSprint(sprint);
  }

  /** After any change: deal if a hand is wanted, start or stop the clock, and draw. */
  function update() {
    if (gone) return;
    count();
    if (!judging && (msLeft(sprint) <= 0 || sprint.goes.length === track.hands.length)) return end();
    const running = !paused && !judging;
    const dealt = running && !solo;
    if (dealt) solo = nextHand();
    since = running ? (since ?? performance.now()) : null;
    clock.show({ left_ms: msLeft(sprint), total_ms: track.total_ms, running });
    draw();
    if (dealt) solo?.focus();
  }

  /** @param {number} seconds */
  function onSecond(seconds) {
    // The clock starts again after each answer, within the same second.
    if (seconds === secondsShown && seconds > 0) return;
    secondsShown = seconds;
    if (!seconds) return void setTimeout(update);
    count();
    draw();
    if (SECONDS_SAID.includes(seconds)) announce(t("sprint.seconds_left", { seconds }));
    if (seconds <= SECONDS_TICKED) play("tick");
  }

  function nextHand() {
    const [at, skip] = [sprint.goes.length, t("sprint.skip", { seconds: track.skip_ms / 1000 })];
    const untouched = { lesson: null, open: true, right: false, ending: null, ms: 0, hints: 0, mistakes: 0 };
    const hand = { ...track.hands[at], ...untouched, id: `sprint-${track.seed}-${at}` };
    return createSolo(hand, { submit, skip, solvable: true });
  }

  /** @param {Submission} body */
  async function submit(body) {
    count();
    if (msLeft(sprint) > 0) judging = true;
    update();
    const remark = setTimeout(() => {
      slow = true;
      update();
    }, SLOW_MS);
    try {
      const ruling = await judged(body);
      if (ruling.solution && !gone) endHand(ruling, body);
      return ruling;
    } finally {
      clearTimeout(remark);
      judging = slow = false;
      update();
    }
  }

  /**
   * The app's ruling, asked for until it comes.
   * @param {Submission} body
   * @returns {Promise<Ruling>}
   */
  function judged(body) {
    const answered = new AbortController();
    return new Promise((onReply, refuse) => {
      createLoader(() => call("sprint_answer", { body }), {
        onReply,
        onError: (error) =>
          error instanceof AppError && error.status >= 400 && error.status < 429 && refuse(error),
        repeatMs: () => RETRY_MS,
        signal: answered.signal,
      }).load();
    }).finally(() => answered.abort());
  }

  /** @type {(ruling: Ruling, body: Submission) => void} */
  function endHand({ right }, { id, taps, text }) {
    sprint.goes.push(right ? { ms: sprint.ms, taps, text } : { ms: sprint.ms });
    sprint.ms = 0;
    keepSprint(sprint);
    solo?.destroy();
    solo = undefined;
    keepDraft(id, null);
    play(right ? "right" : "pass");
    if (right) announce(t("sprint.solved_so_far", { hands: hands(solvedIn(sprint)) }));
  }

  function pause() {
    if (paused) return;
    paused = true;
    update();
    focusOn(root, ".sprint-paused .primary");
  }

  function resume() {
    paused = false;
    sprint.pauses = Math.min(sprint.pauses + 1, 1000);
    update();
    solo?.focus();
  }

  function end() {
    stop();
    sprint.over = true;
    keepSprint(sprint);
    onOver();
  }

  function draw() {
    const used = track.total_ms - msLeft(sprint);
    const scores = [{ name: t("sprint.you"), solved: solvedIn(sprint) }];
    const { rival } = track;
    if (rival) scores.push({ name: rivalName(rival), solved: rival.pace.filter((at) => at <= used).length });
    const most = Math.max(scores[0].solved, rival?.pace.length ?? track.best ?? 0, 5);
    const lanes = scores.map(({ name, solved }) =>
      h(
        "li",
        {},
        h("bdi", {}, name),
        " ",
        h("span", { class: "sprint-lane", "--run": solved / most }),
        h("b", {}, solved),
      ),
    );
    const waiting = h("p", { class: "sprint-waiting", role: "status" }, slow && t("sprint.waiting"));
    const pausedPanel = h(
      "section",
      { class: "panel stack sprint-paused" },
      h("h2", {}, t("sprint.paused", { time: minutes(msLeft(sprint)) })),
      button(t("sprint.resume"), resume, { class: "primary big" }),
      button(t("sprint.stop"), end),
    );
    render(
      root,
      h(
        "header",
        { class: "learn-head sprint-head" },
        h("h1", { class: "visually-hidden" }, t("sprint.title")),
        h("ul", { class: "plain sprint-lanes" }, lanes),
        clock.el,
      ),
      h(
        "div",
        { class: "stack learn-stage sprint-stage" },
        h("div", { class: slow ? "sprint-veiled" : null, hidden: paused }, solo?.el),
        paused ? pausedPanel : waiting,
      ),
    );
    render(topbarSlot, !paused && iconButton("pause", t("sprint.pause"), pause));
  }

  const onSight = () => document.hidden && pause();

  function stop() {
    count();
    [gone, since] = [true, null];
    clock.destroy();
    solo?.destroy();
    render(topbarSlot);
    document.removeEventListener("visibilitychange", onSight);
    removeEventListener("pagehide", pause);
  }

  document.addEventListener("visibilitychange", onSight);
  addEventListener("pagehide", pause);
  update();
  return stop;
}
