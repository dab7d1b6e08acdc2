// A player's place at the table: name, pile or points, and what that player is doing.

import { cardBack } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { displayName, t } from "../lib/texts.js";
import { botFace } from "../widgets/bots.js";
import { face } from "../widgets/faces.js";

/** @import {Scene} from "./scene.js" */

// Where there are no piles, this many cards taken fill a plate.
const FULL_OF_TAKEN = 24;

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
  if (inPlay && player.done && !player.away)
    return !game.traits.races ? "done" : game.solvable ? "pass" : "no_solution";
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
  if (game.traits.piles) return { unit: "common.cards", count: game.players[seat].cards ?? 0 };
  const own = you.seats.find((each) => each.seat === seat);
  return own || ranked ? { unit: "common.points", count: (own ?? game.players[seat]).points ?? 0 } : null;
}

/**
 * A name that may be cut short, though never the number that tells it from its twin.
 * @param {string} shown
 * @param {import("../lib/dom.js").Child} [sign]
 */
export function nameTag(shown, sign) {
  const [name, twin] = shown.split(/(?= [#№]\d+$)/);
  return h("span", { class: "name-tag" }, sign, h("span", {}, name), twin);
}

/** @param {import("../lib/wire.js").MemberView} member */
export const portraitOf = (member) => (member.face ? face(member.face) : member.bot && botFace(member.bot));

/**
 * The same where room is short: a bot goes by its bare name, after its face.
 * @param {Scene} scene
 * @param {number} seat
 */
export function shortTag({ members, names }, seat) {
  const { name, bot } = members[seat];
  if (name || !bot) return nameTag(names[seat], portraitOf(members[seat]));
  const sign = h("i", { role: "img", "aria-label": t("table.bot") }, botFace(bot));
  return nameTag(shortName(members[seat]), sign);
}

/** @param {import("../lib/wire.js").MemberView} member */
export function shortName(member) {
  const { name, bot, twin } = member;
  return displayName(name || !bot ? member : { name: t(`table.level_${bot}`), twin });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function plate(scene, seat) {
  const { game } = scene;
  const player = game.players[seat];
  const [now, points] = [doing(scene, seat), scoreOf(scene, seat)];
  const cards = player.cards ?? 0;
  const name = seat === scene.reader && !scene.members[seat].name ? t("table.you") : shortTag(scene, seat);
  const wait = game.odds?.seats[seat]?.wait ?? 0;
  const marks = [
    player.slow && mark(t("table.slow"), "clock", "×3"),
    wait > 0 && mark(t("even.mark", { count: wait }), "hand", wait),
  ];
  // A pile fills its plate at twice a fair share of the deck.
  const all = game.players.reduce((sum, each) => sum + (each.cards ?? 0), 0);
  const full = game.traits.piles ? (2 * all) / game.players.length : FULL_OF_TAKEN;
  const share = Math.min(1, cards / (full || 1));
  const score = points && [
    h("b", { "aria-hidden": true }, String(points.count).replace("-", "−")),
    h("span", { class: "visually-hidden" }, t(points.unit, points)),
    points.unit === "common.points" && h("small", { "aria-hidden": true }, t("table.points_unit", points)),
  ];
  const found = Boolean(player.found) && game.phase === "work" && seat !== scene.reader;
  const state = now ? t(`table.doing_${now}`) : found && t("table.doing_found", { count: player.found });
  return h(
    "div",
    { key: seat, class: "plate", "data-seat": seat, "data-doing": now },
    h(
      "span",
      { class: "plate-head" },
      h("span", { class: "plate-name" }, name),
      h("span", { class: "plate-marks" }, marks),
    ),
    h(
      "span",
      { class: "pile", "aria-hidden": true, hidden: !cards, "--count": cards, "--share": share },
      cardBack(),
    ),
    h("span", { class: "plate-score" }, score),
    h("span", { class: "plate-state badge" }, state),
  );
}

/** @type {(label: string, sign: import("../lib/icons.js").IconName, short: string | number) => import("../lib/dom.js").Child} */
const mark = (label, sign, short) =>
  h("span", { class: "badge gold", role: "img", "aria-label": label, title: label }, icon(sign), short);
