// The controls of one seat at this screen: its plate, the slap button and whatever stands in for it.

import { cardFace } from "../lib/cards.js";
import { createClock } from "../lib/clock.js";
import { confirmed } from "../lib/dialog.js";
import { button, element, h, keyIsTaken, patch } from "../lib/dom.js";
import { expectLate, isMeant } from "../lib/guard.js";
import { icon } from "../lib/icons.js";
import { decimal, t } from "../lib/texts.js";
import { onStrike } from "../lib/touch.js";
import { plate, shortTag } from "./plate.js";
import { keyHint, keysOf, spaceIsTaken } from "./slap-keys.js";
import { cue, disputeButton, verdictButtons } from "./spoken.js";
import { callName, choosing } from "./wording.js";

/** @import {Own} from "../lib/wire.js" */
/** @import {Room} from "./room.js" */
/** @import {Scene} from "./scene.js" */
/** @typedef {{room: Room, race: import("./race.js").Race, answering: import("./answering.js").Answering}} Parts */

/**
 * @param {number} seat
 * @param {number} index among the seats at this screen
 * @param {number} count
 * @param {Parts} parts
 */
export function createStation(seat, index, count, { room, race, answering }) {
  const { slap: slapKey, call: callKey } = keysOf(index, count);
  const slapButton = element(h("button"));
  onStrike(slapButton, slap);
  const penalty = createClock((seconds) => {
    wait = seconds;
    drawSlap();
  });
  /** @type {number | null} The seconds until this seat may slap again. */
  let wait = null;
  /** @type {Scene} */
  let scene;
  /** @type {Own} */
  let own;

  const bySeat = () => ({ seat, race: scene.game.race });

  /** @param {Event} event */
  function slap(event) {
    if (own.can.includes("slap")) race.slap(seat, event);
  }

  function hasSlapped() {
    const { phase, slaps } = scene.game;
    return race.isPressed(seat) || (phase !== "result" && slaps.some(([slapper]) => slapper === seat));
  }

  function drawSlap() {
    const slapped = hasSlapped();
    const label =
      wait === null ? t(slapped ? "table.slapped" : "table.slap") : t("table.wait", { seconds: wait });
    const attributes = {
      type: "button",
      class: "slap",
      "aria-keyshortcuts": slapKey,
      "aria-disabled": slapped || !own.can.includes("slap"),
      "aria-busy": race.isPressed(seat),
      "data-slapped": slapped,
      "data-means": "slap",
    };
    patch(slapButton, h("button", attributes, icon("hand"), h("span", {}, label), keyHint(slapKey)));
  }

  /**
   * Ask, and then make one of the calls that end a seat's work on a layout.
   * @param {"no_solution" | "give_up"} type
   * @param {string} label
   */
  async function finalCall(type, label) {
    const { raceKey } = scene;
    const sure = await confirmed(t(`table.sure_${type}`), label);
    if (sure && raceKey === scene.raceKey) answering.give({ type });
  }

  function mainMode() {
    if (scene.game.phase === "over") return "rest";
    if (scene.members[seat].stand_in) return "take_back";
    if (answering.seat() === seat) return "entry";
    if (own.can.includes("verdict")) return "verdict";
    if (scene.game.aloud && own.can.includes("dispute")) return "speak";
    if (own.can.includes("choose")) return "choose";
    if (scene.game.traits.races) return "slap";
    return scene.game.phase === "result" && scene.you.can.includes("move_on") && !scene.held
      ? "next"
      : "rest";
  }

  /** @type {Record<ReturnType<typeof mainMode>, () => import("../lib/dom.js").Child>} */
  const mains = {
    slap: () => slapButton,
    entry: () => answering.entry.controls,
    speak: () => cue(t("table.speak")),
    verdict: () => cue(t("table.listen")),
    // The fourth in bluff may be about to slap, so the names are elsewhere.
    choose: () =>
      scene.game.slaps.length ? h("p", { class: "headline" }, choosing(scene)) : picks(scene, own, room),
    take_back: () =>
      button(t("table.take_back"), () => room.act({ type: "take_back" }), { class: "primary big" }),
    next() {
      const { layout_number, layouts, race } = scene.game;
      const label = t(layout_number === layouts ? "table.finish" : "table.next");
      return button(label, () => room.act({ type: "move_on", race }), { class: "primary big" });
    },
    rest: () => null,
  };

  /** @param {ReturnType<typeof mainMode>} mode */
  function sideButtons(mode) {
    const noSolution = callName(scene);
    const dispute = own.can.includes("dispute") && disputeButton(room, bySeat());
    if (mode === "speak") return [dispute];
    if (mode === "slap") {
      const attributes = {
        key: "call",
        class: "call",
        "aria-keyshortcuts": callKey,
        "aria-disabled": !own.can.includes("no_solution"),
        "aria-pressed": scene.game.phase === "race" && Boolean(scene.game.players[seat].done),
      };
      return [button([noSolution, keyHint(callKey)], call, attributes), dispute];
    }
    if (mode !== "entry") return [];
    if (scene.game.traits.races)
      return [button(t("table.give_up"), () => room.act({ type: "give_up", ...bySeat() }))];
    if (!own.can.includes("no_solution")) {
      const label = t(scene.game.traits.counts_answers ? "table.done" : "common.pass");
      return [button(label, () => finalCall("give_up", label))];
    }
    return [
      button(noSolution, () => finalCall("no_solution", noSolution)),
      button(t("table.skip"), () => finalCall("give_up", t("table.skip"))),
    ];
  }

  const call = () => own.can.includes("no_solution") && room.act({ type: "no_solution", ...bySeat() });

  /**
   * Take in the next scene, while the one before is still drawn.
   * @param {Scene} next
   */
  function follow(next) {
    const mine = next.you.seats[index];
    const raceEnds = scene && ["race", "follow"].includes(scene.game.phase) && !mine.can.includes("slap");
    // A hand that has not yet come down may be on its way.
    if (raceEnds)
      expectLate(slapKey === "Space" ? slapKey : `Key${slapKey}`, hasSlapped() ? null : slapButton);
    [scene, own, wait] = [next, mine, null];
    penalty.show(scene.clocks.find((clock) => clock.kind === "wait" && clock.seat === seat));
  }

  /** @param {string} edge */
  function view(edge) {
    const mode = mainMode();
    const late = race.lateness(seat);
    drawSlap();
    const grid = h(
      "div",
      { class: "station-grid" },
      // A judge may be about to slap, so Right and Wrong lie on either side of that place, or above it.
      mode === "verdict" ? verdictButtons(room, bySeat()) : plate(scene, seat),
      // In an application, NVDA and JAWS pass the letter keys on.
      h(
        "div",
        {
          class: "station-main",
          ...(mode === "slap" && { role: "application", "aria-label": scene.names[seat] }),
        },
        mains[mode](),
      ),
      late && h("p", { class: "station-late", "aria-hidden": true }, late),
      h("div", { class: "station-side" }, sideButtons(mode)),
    );
    return h(
      "section",
      {
        key: seat,
        class: "station turnable",
        "aria-label": scene.names[seat],
        "data-mode": mode,
        "data-edge": edge,
      },
      h("div", {}, grid),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (keyIsTaken(event)) return;
    const [key, mode] = [event.code.replace(/^Key/, ""), mainMode()];
    if (key === slapKey && mode === "slap") {
      if (key === "Space" && spaceIsTaken(own.can.includes("slap"))) return;
      event.preventDefault();
      if (!event.repeat && isMeant(slapButton)) slap(event);
    } else if (event.repeat || !own.can.includes("no_solution")) return;
    else if (mode === "slap" && key === callKey) call();
    else if (mode === "entry" && key === "O") finalCall("no_solution", t("common.no_solution"));
  }

  return { seat, follow, view, onKey, destroy: penalty.destroy };
}

/**
 * What a seat may choose among: those who have slapped, or else its cards.
 * @type {(scene: Scene, own: Own, room: Room) => import("../lib/dom.js").Child}
 */
export function picks(scene, { seat, choices }, room) {
  const { slaps, cards, race } = scene.game;
  const buttons = choices.map((choice) => {
    const ms = slaps.find(([slapper]) => slapper === choice)?.[1];
    const label =
      ms === undefined
        ? cardFace(cards[choice])
        : [shortTag(scene, choice), h("small", {}, t("page.seconds", { seconds: decimal(ms / 1000) }))];
    return button(label, () => room.act({ type: "choose", choice, seat, race }), {
      key: choice,
      class: "pick",
    });
  });
  return h("div", { class: "picks", role: "group", "aria-label": t("table.choose") }, buttons);
}
