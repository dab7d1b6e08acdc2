// One stop of the path: a topic's idea if it has one, its hands, and then its stars. Or a bot to beat.

import { drafts } from "../learn/draft.js";
import { pips, runHands, solvedOf } from "../learn/hand-set.js";
import { announce, toast } from "../lib/announce.js";
import { call, explain } from "../lib/app.js";
import { celebrate } from "../lib/confetti.js";
import { openTable } from "../lib/connection.js";
import { openDialog } from "../lib/dialog.js";
import { button, h, render } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { here, link, setTitle } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { remember } from "../lib/storage.js";
import { sentences, t } from "../lib/texts.js";
import { topbarSlot } from "../lib/topbar.js";
import { botFace } from "../widgets/bots.js";
import { createIdea } from "./idea.js";
import { backButton, goals, placeOf, starRow, titleOf } from "./stars.js";

/** @import {CourseTopic, PathSoFar, PathStop} from "../lib/wire.js" */
/** @typedef {import("../learn/hand-set.js").Standing & {path: PathSoFar}} Round */

const toMap = () => link(t("course.to_map"), "/course", { class: "button quiet learn-link" });

/** @type {(root: HTMLElement, stop: PathStop, level: import("../widgets/bots.js").Band) => void} */
export function mountDuel(root, stop, level) {
  let opening = false;
  async function open() {
    if (opening) return;
    opening = true;
    try {
      await openTable({ preset: "gentle" }, [{ type: "add_bot", level }, { type: "start" }]);
      // Its ending then leads back to the map.
      remember("own.path_duel", here());
    } catch (error) {
      opening = false;
      toast(explain(error));
    }
  }
  setTitle(titleOf(stop));
  root.classList.add("felt", "learn-table");
  const panel = h(
    "section",
    { class: "panel stack course-end" },
    botFace(level),
    h("h1", {}, titleOf(stop)),
    starRow(stop),
    goals(stop),
    button(t("course.duel"), open, { class: "primary big" }),
  );
  render(root, panel, h("footer", { class: "row" }, toMap()));
}

/** @type {(root: HTMLElement, stop: PathStop, path: PathSoFar, topic?: CourseTopic) => () => void} */
export function mountHands(root, stop, path, topic) {
  const title = titleOf(stop);
  let starsBefore = path.stars;
  /** @param {Round} round */
  const stopAfter = ({ path }) => path.stops.find(({ name }) => name === stop.name) ?? stop;
  /** @param {Round} round */
  const score = ({ hands }) => t("course.solved", { solved: solvedOf(hands), hands: hands.length });
  /** @param {Round} round */
  const cheer = ({ path }) => t(path.next ? "course.done" : "course.all_done");
  /** @param {Round} round */
  const newBack = ({ path: { backs, stars } }) =>
    Object.keys(backs).find((name) => starsBefore < backs[name] && backs[name] <= stars);

  /** @type {(before?: Round) => Promise<Round>} The round so far. Asking at its end would begin another. */
  async function deal(before) {
    if (before?.hands.every(({ open }) => !open)) {
      path = await call("show_path", {});
      return { ...before, path };
    }
    starsBefore = path.stars;
    return { path, hands: (await call("course_hands", { lesson: stop.name })).map(({ deal }) => deal) };
  }

  /** @param {CourseTopic} topic */
  function remind(topic) {
    const idea = createIdea(topic);
    const back = button(t("course.back_to_hand"), () => dialog.close(), { class: "primary" });
    const dialog = openDialog(title, () => [idea.el, back]);
    dialog.addEventListener("close", idea.destroy);
  }

  /** @param {Round} round */
  function result(round) {
    const next = round.path.stops.find(({ name }) => name === round.path.next && name !== stop.name);
    const [onward, place] = next
      ? [t("course.next", { title: titleOf(next) }), placeOf(next)]
      : [t("learn.course"), "/course"];
    const back = newBack(round);
    return h(
      "section",
      { class: "panel stack course-end" },
      starRow(stopAfter(round)),
      h("h2", {}, cheer(round)),
      h("p", {}, score(round)),
      back ? [h("b", {}, t("course.new_back")), backButton(back, 0, run.draw)] : goals(stopAfter(round)),
      round.hands.some(({ unsaved }) => unsaved) && h("p", { role: "alert" }, t("learn.unsaved")),
      link(onward, place, { class: "button primary big" }),
      button(t("course.more"), run.start),
    );
  }

  const run = runHands(root, {
    deal,
    ways: () => ({ solvable: true }),
    frame(round, inPlay) {
      render(topbarSlot, inPlay && topic && iconButton("idea", t("course.show_idea"), () => remind(topic)));
      return {
        head: [h("h1", {}, title), round && inPlay && pips(round.hands, inPlay)],
        foot: toMap(),
      };
    },
    result,
    onFinish(round) {
      const stars = t("course.stars_of", stopAfter(round));
      announce(sentences(cheer(round), `${score(round)}, ${stars}.`, newBack(round) && t("course.new_back")));
      play("over");
      celebrate();
    },
  });
  setTitle(title);
  const begun = topic?.played || drafts().some(({ id }) => id.startsWith(`course-${stop.name}-`));
  // The hands are found while the idea plays.
  if (topic && !begun) run.introduce(() => createIdea(topic));
  run.start();
  return run.stop;
}
