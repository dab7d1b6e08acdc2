// A table before its game: the invitation, the people, the next game's rules, and the start.

import { announce, toast } from "../lib/announce.js";
import { HAS_SERVER } from "../lib/app.js";
import { button, h, render } from "../lib/dom.js";
import { fold } from "../lib/form.js";
import { displayName, say, t } from "../lib/texts.js";
import { leave } from "../table/entrance.js";
import { evenGame } from "../table/even.js";
import { createInvitation } from "../table/invitation.js";
import { people } from "../table/people.js";
import { configure } from "../table/switch.js";
import { loadFormats } from "../widgets/formats.js";
import { isLesson, nextGame } from "./game.js";
import { createHands } from "./hands.js";
import { seats } from "./seats.js";
import { teams } from "./teams.js";
import { ageChoice, isOneScreen, spokenSwitch } from "./together.js";

/** @import {Update} from "../lib/wire.js" */
/** @import {Room, RoomView} from "../table/room.js" */

export const needs = {
  styles: ["table/invitation", "table/people", "table/teams", "lobby/lobby", "widgets/choice"],
  texts: ["lobby", "even", "presets", "worksheet", "learn", "teams"],
};

// Beyond this many people, hearing of each arrival would drown everything else.
const ARRIVALS_ANNOUNCED = 8;

/**
 * @param {HTMLElement} root
 * @param {Room} room
 * @returns {Promise<RoomView>}
 */
export async function create(root, room) {
  const invitation = createInvitation(room);
  const [formats] = await Promise.all([loadFormats(), invitation.refresh()]);
  const hands = createHands((change) => configure(room, update.table, change));
  /** @type {Update} */
  let update;
  let newest = Infinity;

  const start = async () =>
    (await hands.agreed()) ? room.act({ type: "start" }) : toast(t("lobby.hands_unfit"));

  function draw() {
    const { table, you } = update;
    const next = formats.find(({ name }) => name === (table.format ?? table.options.format));
    // Too few have come to pick a format. The first that they could is the one for the fewest.
    const { traits } = next ?? formats.reduce((a, b) => (b.most < a.most ? b : a));
    const dealer = !traits.piles && table.options.dealer === "wish" ? table.dealer : null;
    const count = table.members.filter((member) => !member.watching && member.id !== dealer).length;
    const hosting = table.host === you.member;
    const { teams: atBoard, tablets } = table.options;
    const together = isOneScreen(update);
    const invite =
      HAS_SERVER &&
      !atBoard &&
      h(
        "div",
        { key: "invite", class: "panel felt lobby-invitation" },
        together ? fold(t("lobby.invitation"), "", invitation.view(update)) : invitation.view(update),
      );
    const everyone = () => [
      h("h2", {}, together ? t("lobby.who_plays") : t("lobby.players", { count })),
      // Who deals a pile game changes nothing, so nobody is marked.
      people(
        room,
        { ...update, table: { ...table, dealer } },
        [
          h("div", {}, evenGame(room, update), traits.races && spokenSwitch(room, update)),
          seats(room, update, traits),
        ],
        (member) => ageChoice(room, update, member),
      ),
    ];
    const roll =
      !atBoard &&
      h(
        "section",
        { key: "roll", class: "panel stack lobby-people" },
        tablets ? teams(room, update) : everyone(),
      );
    const game = nextGame(room, update, { formats, next, traits, hands });
    const role = hosting && invite ? (isLesson(table) ? "hosting" : "inviting") : "";
    const page = h(
      "div",
      {
        class: `page lobby ${together ? "together" : role} ${atBoard ? "narrow" : ""} ${dealer === you.member ? "on-wall" : ""}`,
      },
      h("h1", { class: "visually-hidden" }, t("table.table", { code: room.code })),
      // A teacher comes to invite. A guest is in already, and wants to know what will be played.
      together
        ? [roll, game, invite]
        : hosting
          ? isLesson(table)
            ? [invite, roll, game]
            : [game, invite, roll]
          : tablets
            ? [roll, game]
            : [game, roll, invite],
    );
    const startButton = button(t("lobby.start"), start, {
      class: "primary big",
      "aria-describedby": "start-status",
      "aria-disabled": Boolean(table.problem),
    });
    const leaveButton = button(t("lobby.leave"), () => leave(room, update), { class: "leave" });
    const status = h("p", { id: "start-status", role: "status" }, readiness(update, count));
    render(
      root,
      page,
      h("div", { class: "lobby-start" }, status, you.can.includes("start") ? startButton : leaveButton),
    );
  }

  return {
    draw,
    show(latest) {
      update = latest;
      draw();
      const { members } = update.table;
      for (const member of members.slice(0, ARRIVALS_ANNOUNCED)) {
        if (member.id > newest) announce(t("lobby.arrived", { name: displayName(member) }));
      }
      newest = Math.max(...members.map((member) => member.id));
    },
    destroy: invitation.destroy,
  };
}

/** @type {(update: Update, count: number) => string} */
function readiness({ table, you }, count) {
  const host = table.members.find((member) => member.id === table.host);
  if (!you.can.includes("start"))
    return host?.name
      ? t("lobby.waiting_for_host", { name: displayName(host) })
      : t("lobby.waiting_for_start");
  const { teams: atBoard, tablets: total } = table.options;
  if (atBoard) return "";
  if (total)
    return t("teams.tablets_in", {
      count: table.members.filter((one) => one.team && !one.away).length,
      total,
    });
  if (!count) return t("lobby.waiting_for_pupils");
  return table.problem ? say(table.problem) : t("lobby.ready", { count });
}
