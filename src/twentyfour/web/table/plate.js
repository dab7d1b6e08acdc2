// A player's place at the table: name, pile or points, and what that player is doing.

import { cardBack } from "../lib/cards.js";
import { fill, h, set } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { displayName, t } from "../lib/texts.js";

/** @import {Scene} from "./scene.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {string | null} a key of the catalogue's "doing_" texts
 */
function doing({ game, members }, seat) {
  const player = game.players[seat];
  const inPlay = game.phase !== "result" && game.phase !== "over";
  if (game.answering === seat) return "answering";
  if (player.choosing) return "choosing";
  if (inPlay && game.slaps.some(([slapper]) => slapper === seat)) return "slapped";
  if (inPlay && player.out) return "out";
  if (inPlay && player.waiting) return "waiting";
  if (inPlay && player.done && !player.away) return game.kind === "work" ? "done" : "no_solution";
  if (members[seat].stand_in) return "stand_in";
  if (members[seat].gone) return "gone";
  return members[seat].away ? "away" : null;
}

/**
 * Null where the ranking is hidden and the seat is someone else's.
 * @param {Scene} scene
 * @param {number} seat
 */
export function scoreOf({ game, you, ranked }, seat) {
  if (game.kind === "piles") return { unit: "common.cards", count: game.players[seat].cards ?? 0 };
  const own = you.seats.find((each) => each.seat === seat);
  return own || ranked ? { unit: "common.points", count: (own ?? game.players[seat]).points ?? 0 } : null;
}

/**
 * A name that may be cut short, though never the number that tells it from its twin.
 * @param {string} shown
 * @param {Element} [sign]
 */
export function nameTag(shown, sign) {
  const [name, twin] = shown.split(/(?= #\d+$)/);
  return h("span", { class: "name-tag" }, sign, h("span", {}, name), twin);
}

/**
 * The same where room is short: a bot goes by its level, after a sign.
 * @param {Scene} scene
 * @param {number} seat
 */
export function shortTag({ members, names }, seat) {
  const { name, bot, twin } = members[seat];
  if (name || !bot) return nameTag(names[seat]);
  const sign = h("i", { role: "img", "aria-label": t("table.bot") }, icon("bot"));
  return nameTag(displayName({ name: t(`table.level_${bot}`), twin }), sign);
}

/** @param {number} seat */
export function createPlate(seat) {
  const name = h("span", { class: "plate-name" });
  const marks = h("span", { class: "plate-marks" });
  const pile = h("span", { class: "pile", "aria-hidden": true }, cardBack());
  const score = h("span", { class: "plate-score" });
  const state = h("span", { class: "plate-state badge" });
  const el = h(
    "div",
    { class: "plate", "data-seat": seat },
    h("span", { class: "plate-head" }, name, marks),
    pile,
    score,
    state,
  );

  /** @param {Scene} scene */
  function show(scene) {
    const { game } = scene;
    const player = game.players[seat];
    const [now, points] = [doing(scene, seat), scoreOf(scene, seat)];
    const cards = player.cards ?? 0;
    fill(name, seat === scene.reader && !scene.members[seat].name ? t("table.you") : shortTag(scene, seat));
    fill(
      marks,
      game.dealer === seat && h("span", { class: "badge dealer-mark" }, t("table.dealer")),
      player.slow && slowMark(),
    );
    // A pile fills its plate at twice a fair share of the deck.
    const all = game.players.reduce((sum, each) => sum + (each.cards ?? 0), 0);
    const full = game.kind === "piles" ? (2 * all) / game.players.length : 24;
    set(pile, { hidden: !cards, "--count": cards, "--share": Math.min(1, cards / (full || 1)) });
    fill(
      score,
      points && h("b", { "aria-hidden": true }, String(points.count).replace("-", "−")),
      points && h("span", { class: "visually-hidden" }, t(points.unit, points)),
      points?.unit === "common.points" && h("small", { "aria-hidden": true }, t("table.points_unit", points)),
    );
    const found = !now && player.found && game.phase === "work" && seat !== scene.reader;
    state.textContent = now
      ? t(`table.doing_${now}`)
      : found
        ? t("table.doing_found", { count: player.found })
        : "";
    set(el, { "data-doing": now });
  }

  return { el, show };
}

function slowMark() {
  const label = t("table.slow");
  return h(
    "span",
    { class: "badge gold", role: "img", "aria-label": label, title: label },
    icon("clock"),
    "×3",
  );
}
