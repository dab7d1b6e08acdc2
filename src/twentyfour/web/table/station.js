// The controls of one seat at this screen: its plate, the slap button and whatever stands in for it.

import { cardFace } from "../lib/cards.js";
import { createClock } from "../lib/clock.js";
import { confirmed } from "../lib/dialog.js";
import { button, fill, h, keyIsTaken, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { decimal, t } from "../lib/texts.js";
import { createPlate, shortTag } from "./plate.js";

/** @import {Own, Room} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */
/** @typedef {{room: Room, race: import("./race.js").Race, answering: import("./answering.js").Answering,
 *   shield: () => void}} Parts */

/**
 * The keys for a slap and for "no solution", by how many share the screen. They are physical keys, so
 * any keyboard layout works, and these bear the same letter on QWERTY, QWERTZ and AZERTY.
 * None picks a card in lib/entry.js, so a key that comes late does nothing.
 */
const KEYS = [[["Space", "O"]], ["SE", "LO"], ["SE", "GT", "LO"], ["SE", "FT", "JU", "LO"]];

/**
 * @param {number} seat
 * @param {number} index among the seats at this screen
 * @param {number} count
 * @param {Parts} parts
 */
export function createStation(seat, index, count, { room, race, answering, shield }) {
  const [slapKey, callKey] = KEYS[count - 1][index];
  const plate = createPlate(seat);
  const slapLabel = h("span");
  const slapButton = button([icon("hand"), slapLabel, keyHint(slapKey)], onClick, {
    class: "slap",
    "aria-keyshortcuts": slapKey,
    onpointerdown: onDown,
    oncontextmenu: (event) => event.preventDefault(),
  });
  const penalty = createClock((seconds) => fill(slapLabel, t("table.wait", { seconds })));
  const main = h("div", { class: "station-main" });
  const side = h("div", { class: "station-side" });
  const face = h("div", {}, h("div", { class: "station-grid" }, plate.el, main, side));
  const el = h("section", { class: "station turnable" }, face);
  /** @type {Scene} */
  let scene;
  /** @type {Own} */
  let own;
  let shown = "";
  let pointerHasSlapped = false;

  /** @type {(type: string, more?: object) => Promise<boolean>} */
  const move = (type, more) => room.act({ type, seat, race: scene.game.race, ...more });

  /** @param {Event} event */
  function slap(event) {
    if (own.can.includes("slap")) race.slap(seat, event);
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    pointerHasSlapped = true;
    if (event.button === 0) slap(event);
  }

  /**
   * A click that no pointer began comes from Enter or a screen reader.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    if (!(pointerHasSlapped && event.detail)) slap(event);
    pointerHasSlapped = false;
  }

  /**
   * For the calls that end a seat's work on a layout.
   * @param {string} type
   * @param {string} label
   */
  async function finalCall(type, label) {
    const { raceKey } = scene;
    const sure = await confirmed(t(`table.sure_${type}`), label);
    if (sure && raceKey === scene.raceKey) answering.give({ type });
  }

  /** @param {number} choice */
  function choiceButton(choice) {
    const { slaps, cards } = scene.game;
    const ms = slaps.find(([slapper]) => slapper === choice)?.[1];
    const label =
      ms === undefined
        ? cardFace(cards[choice])
        : [shortTag(scene, choice), h("small", {}, t("page.seconds", { seconds: decimal(ms / 1000) }))];
    return button(label, () => move("choose", { choice }), { class: "pick" });
  }

  function mainMode() {
    if (scene.game.phase === "over") return "rest";
    if (scene.members[seat].stand_in) return "take_back";
    if (answering.seat() === seat) return "entry";
    if (own.can.includes("choose")) return "choose";
    if (scene.game.kind !== "work") return "slap";
    return scene.game.phase === "result" && scene.you.can.includes("move_on") && !scene.held
      ? "next"
      : "rest";
  }

  /** @type {Record<ReturnType<typeof mainMode>, () => Node | null>} */
  const mains = {
    slap: () => slapButton,
    entry: () => answering.entry.controls,
    choose: () =>
      h(
        "div",
        { class: "picks", role: "group", "aria-label": t("table.choose") },
        own.choices.map(choiceButton),
      ),
    take_back: () =>
      button(t("table.take_back"), () => room.act({ type: "take_back" }), { class: "primary big" }),
    next: () =>
      button(t("table.next"), () => room.act({ type: "move_on", race: scene.game.race }), {
        class: "primary big",
      }),
    rest: () => null,
  };

  /** @param {ReturnType<typeof mainMode>} mode */
  function sideButtons(mode) {
    const noSolution = t("common.no_solution");
    if (mode === "slap") {
      return [button([noSolution, keyHint(callKey)], call, { class: "call", "aria-keyshortcuts": callKey })];
    }
    if (mode !== "entry") return [];
    if (scene.game.kind !== "work") return [button(t("table.give_up"), () => move("give_up"))];
    if (!own.can.includes("no_solution"))
      return [button(t("table.done"), () => finalCall("give_up", t("table.done")))];
    return [
      button(noSolution, () => finalCall("no_solution", noSolution)),
      button(t("table.skip"), () => finalCall("give_up", t("table.skip"))),
    ];
  }

  const call = () => own.can.includes("no_solution") && move("no_solution");

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    own = scene.you.seats[index];
    plate.show(scene);
    const { game } = scene;
    const mode = mainMode();
    if (mode !== shown) {
      if (shown) shield();
      fill(main, mains[mode]());
      fill(side, sideButtons(mode));
      shown = mode;
    }
    const inPlay = game.phase !== "result";
    const slapped = race.isPressed(seat) || (inPlay && game.slaps.some(([slapper]) => slapper === seat));
    const ready = own.can.includes("slap") && !slapped;
    fill(slapLabel, t(slapped ? "table.slapped" : "table.slap"));
    penalty.show(scene.clocks.find((clock) => clock.kind === "wait" && clock.seat === seat));
    set(slapButton, { "aria-disabled": !ready, "data-slapped": slapped, "aria-busy": race.isPressed(seat) });
    const calling = side.querySelector(".call");
    calling?.setAttribute("aria-disabled", String(!own.can.includes("no_solution")));
    calling?.setAttribute("aria-pressed", String(game.phase === "race" && Boolean(game.players[seat].done)));
    set(el, { "aria-label": scene.names[seat], "data-mode": mode });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (shown !== "slap" || keyIsTaken(event)) return;
    const key = event.code.replace(/^Key/, "");
    // Between races the space bar still works whichever button has the focus.
    if (key === slapKey && (own.can.includes("slap") || !document.activeElement?.closest("button, a"))) {
      event.preventDefault();
      if (!event.repeat) slap(event);
    } else if (key === callKey && !event.repeat) call();
  }

  return { el, show, onKey };
}

/** @param {string} key */
const keyHint = (key) => h("kbd", { "aria-hidden": true }, key === "Space" ? t("table.space") : key);
