// A player's place at the table: name, pile or points, and what that player is doing.

import { cardBack } from "../lib/cards.js";
import { COLOURS } from "../lib/constants.js";
import { h } from "../lib/dom.js";
import { icon, lineIcon } from "../lib/icons.js";
import { displayName, t } from "../lib/texts.js";
import { botFace } from "../widgets/bots.js";
import { face, smiley } from "../widgets/faces.js";
import { leads, moodOf, track } from "./track.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Mood} from "../widgets/bots.js" */
/** @import {Scene} from "./scene.js" */

const CROWN = "M4 19L2 7l6 4 4-7 4 7 6-4-2 12z";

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
 * A seat's cards or points. Null where the ranking is hidden and the seat is someone else's.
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

// Each team's is the nearest to the colour that names it.
const TEAM_SMILEYS = [3, 2, 4, 1, 5, 6];

/** @type {(member: Partial<import("../lib/wire.js").MemberView>, mood?: Mood | null) => Child} */
export function portraitOf({ face: chosen, bot, name, team, twin = 1 }, mood) {
  if (chosen || bot) return bot ? botFace(bot, mood) : face(chosen);
  return !name && smiley(team ? TEAM_SMILEYS[team - 1] : twin);
}

/**
 * A face that shows its mood, with a crown if it leads.
 * @param {{face: Child, mood?: Mood | null, leads?: boolean, bot?: boolean}} look
 */
export function bust({ face, mood, leads, bot }) {
  const label = [bot && t("table.bot"), leads && t("table.leads")].filter(Boolean).join(", ");
  const named = label ? { role: "img", "aria-label": label } : {};
  return h("span", { class: "bust", "data-mood": mood, ...named }, face, leads && lineIcon(CROWN));
}

/**
 * A seat's look, for a plate, a lane or the podium.
 * @param {Scene} scene
 * @param {number} seat
 */
export function lookOf(scene, seat) {
  const [member, mood] = [scene.members[seat], moodOf(scene, seat)];
  return {
    name: nameTag(seat === scene.reader && !member.name ? t("table.you") : shortName(member)),
    // From the far end of the colours, to keep clear of the nameless.
    face: portraitOf(member, mood) || smiley(COLOURS - (seat % COLOURS)),
    mood,
    leads: leads(scene, seat),
    bot: Boolean(member.bot),
    cards: scene.game.players[seat].cards ?? 0,
    score: scoreOf(scene, seat),
  };
}

/**
 * A seat's name where room is short: a bot goes by its bare name, after its face.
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
  const { game, mine } = scene;
  const [player, now] = [game.players[seat], doing(scene, seat)];
  const wait = game.odds?.seats[seat]?.wait ?? 0;
  const marks = [
    player.slow && mark(t("table.slow"), "clock", "×3"),
    wait > 0 && mark(t("even.mark", { count: wait }), "hand", wait),
  ];
  const found = Boolean(player.found) && game.phase === "work" && seat !== scene.reader;
  const state = now ? t(`table.doing_${now}`) : found && t("table.doing_found", { count: player.found });
  // One against one, both run side by side on the rival's plate.
  const duel = game.traits.piles && game.players.length === 2 && mine.length === 1;
  const lanes = !duel ? [seat] : seat === mine[0] ? [] : [seat, mine[0]];
  const share = game.players.reduce((sum, each) => sum + (each.cards ?? 0), 0) / game.players.length;
  const runners = game.traits.piles ? lanes.map((one) => lookOf(scene, one)) : [];
  const raced = runners.length > 0 && track(runners, share);
  return plateView({ ...lookOf(scene, seat), seat, marks, now, state, track: raced, duel: lanes.length > 1 });
}

/**
 * @param {Parameters<typeof bust>[0] & {seat: number, name: Child, cards: number, score?: ReturnType<typeof scoreOf>,
 *   marks?: Child, now?: string | null, state?: Child, track?: Child, duel?: boolean}} look
 */
export function plateView(look) {
  const { seat, name, cards, score, marks, now, state, track, duel } = look;
  const counted = score && [
    h("b", { "aria-hidden": true }, String(score.count).replace("-", "−")),
    h("span", { class: "visually-hidden" }, t(score.unit, score)),
    score.unit === "common.points" && h("small", { "aria-hidden": true }, t("table.points_unit", score)),
  ];
  return h(
    "div",
    { key: seat, class: "plate", "data-seat": seat, "data-doing": now, "data-duel": duel },
    bust(look),
    h(
      "span",
      { class: "plate-head" },
      h("span", { class: "plate-name" }, name),
      h("span", { class: "plate-marks" }, marks),
    ),
    track,
    h("span", { class: "pile", "aria-hidden": true, hidden: !cards, "--count": cards }, cardBack()),
    h("span", { class: "plate-score" }, counted),
    h("span", { class: "plate-state badge" }, state),
  );
}

/** @type {(label: string, sign: import("../lib/icons.js").IconName, short: string | number) => import("../lib/dom.js").Child} */
const mark = (label, sign, short) =>
  h("span", { class: "badge gold", role: "img", "aria-label": label, title: label }, icon(sign), short);
