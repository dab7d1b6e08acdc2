// The board's part of the top bar: the title, the last result, the rules, and the table's menu.

import { reloadIfStale } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/texts.js";
import { languagePicker, topbarSlot } from "../lib/topbar.js";
import { help } from "./help.js";
import { result } from "./panels.js";
import { standings } from "./standings.js";
import { setSitAround, sitAround } from "./stations.js";
import { layoutTitle } from "./wording.js";

/** @import {Request, Room} from "../lib/wire.js" */
/** @import {Scene} from "./scene.js" */

/**
 * @param {Room} room
 * @param {() => void} redraw
 */
export function createMenu(room, redraw) {
  /** @type {Scene} */
  let scene;
  /** @type {Scene | null} The last one that had an outcome. */
  let last = null;
  /** @type {((scene: Scene) => void) | null} Keeps the open dialog up to date. */
  let refresh = null;

  const title = h("h1", { class: "board-title" });
  const lastButton = iconButton("history", t("table.last_result"), showLast);
  fill(
    topbarSlot,
    title,
    lastButton,
    iconButton("help", t("table.help"), showHelp),
    iconButton("menu", t("table.menu"), showMenu),
  );

  /**
   * Something to read. Where that keeps nobody else waiting, the game waits for it.
   * @type {typeof openDialog}
   */
  function read(heading, ...content) {
    const { table, you } = scene;
    const dialog = openDialog(heading, ...content);
    const alone = table.members.every(
      ({ id, bot, gone, guest_of }) => bot || gone || (guest_of ?? id) === you.member,
    );
    if (alone && !table.paused && you.can.includes("pause")) {
      room.send({ type: "pause", on: true });
      dialog.addEventListener("close", () => room.send({ type: "pause", on: false }));
    }
    return dialog;
  }

  function showLast() {
    if (last?.game.outcome) read(t("table.last_result"), result(last, last.game.outcome));
  }

  function showHelp() {
    read(t(`formats.${scene.game.rules.format}_name`), help(scene));
  }

  function showStandings() {
    const list = h(
      "div",
      { tabindex: 0, role: "group", "aria-label": t("table.standings") },
      standings(scene),
    );
    openDialog(t("table.standings"), list);
    refresh = (next) => list.isConnected && fill(list, standings(next));
  }

  async function showMenu() {
    // The commands must be at hand even if the rest cannot be fetched.
    const parts = await import("../lobby/people.js")
      .then((lobby) => Promise.all([lobby.createPeople(room), lobby.createInvitation(room)]))
      .catch(() => reloadIfStale().then(() => []));
    if (!title.isConnected || document.querySelector("dialog[open]")) return;
    const { table, you, game, mine } = scene;
    /** @type {(label: string, request: Request, question?: string) => HTMLElement} */
    const command = (label, request, question) =>
      button(
        t(label),
        async () => {
          dialog.close();
          if (!question || (await confirmed(t(question), t(label)))) room.act(request);
        },
        { class: question && "danger" },
      );
    const hidden = table.ranking_hidden;
    const commands = [
      you.can.includes("pause") &&
        command(table.paused ? "table.resume" : "table.pause", { type: "pause", on: !table.paused }),
      you.can.includes("move_on") && command("table.move_on", { type: "move_on", race: game.race }),
      you.can.includes("hide_ranking") &&
        command(hidden ? "table.show_ranking" : "table.hide_ranking", { type: "hide_ranking", on: !hidden }),
      you.can.includes("stop") && command("table.stop", { type: "stop" }, "table.sure_stop"),
      command("table.leave", { type: "remove", member: you.member }, "table.sure_leave"),
    ];
    const dialog = openDialog(
      t("table.table", { code: room.code }),
      h("div", { class: "table-commands" }, languagePicker(), commands),
      mine.length > 1 && seatingChoice(),
      parts.map((part) => part.el),
    );
    refresh = (next) => dialog.open && parts.map((part) => part.show(next));
    refresh(scene);
  }

  function seatingChoice() {
    const around = h("input", { type: "checkbox", checked: sitAround() });
    around.addEventListener("change", () => {
      setSitAround(around.checked);
      redraw();
    });
    return h("label", { class: "check" }, around, t("table.sit_around"));
  }

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    const { layout_number, layouts, outcome, rules } = scene.game;
    if (outcome) last = scene;
    lastButton.disabled = !last;
    const progress = layout_number ? layoutTitle(scene, layouts) : room.code;
    fill(title, t(`formats.${rules.format}_name`), " ", h("small", {}, progress));
    refresh?.(scene);
  }

  return { show, showHelp, showStandings };
}
