// The board's part of the top bar: the title, the last result, the rules, and the table's menu.

import { confirmed, openDialog } from "../lib/dialog.js";
import { button, h, render } from "../lib/dom.js";
import { checkbox } from "../lib/form.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/texts.js";
import { languagePicker, topbarSlot } from "../lib/topbar.js";
import { leave } from "./entrance.js";
import { whenWanted } from "./extras.js";
import { help } from "./help.js";
import { result } from "./panels.js";
import { standings } from "./standings.js";
import { setSitAround, sitAround } from "./stations.js";
import { layoutTitle } from "./wording.js";

/** @import {Request} from "../lib/connection.js" */
/** @import {Room} from "./room.js" */
/** @import {Scene} from "./scene.js" */

/** @param {Room} room */
export function createMenu(room) {
  /** @type {Scene} */
  let scene;
  /** @type {Scene | null} The last one that had an outcome. */
  let last = null;
  const people = whenWanted(
    room,
    () => true,
    () => import("./menu-people.js"),
  );

  /**
   * Open something to read. Where that keeps nobody else waiting, the game waits for it.
   * @type {typeof openDialog}
   */
  function read(heading, content) {
    const { table, you } = scene;
    const dialog = openDialog(heading, content);
    if (!table.company && !table.paused && you.can.includes("pause")) {
      room.send({ type: "pause", on: true });
      dialog.addEventListener("close", () => room.send({ type: "pause", on: false }));
    }
    return dialog;
  }

  function showLast() {
    const seen = last;
    read(t("table.last_result"), () => seen?.game.outcome && result(seen, seen.game.outcome));
  }

  function showHelp() {
    read(t(`formats.${scene.table.briefing?.format}_name`), () => help(scene));
  }

  function showStandings() {
    const title = t("table.standings");
    openDialog(title, () => h("div", { tabindex: 0, role: "group", "aria-label": title }, standings(scene)));
  }

  function showMenu() {
    people.show(scene);
    const dialog = openDialog(t("table.table", { code: room.code }), () => [
      h(
        "div",
        { class: "table-commands" },
        languagePicker(),
        scene.table.directed ? room.frame?.controls() : commands(() => dialog.close()),
      ),
      scene.mine.length > 1 && checkbox(t("table.sit_around"), sitAround(), reseat),
      !scene.table.directed && people.view(scene),
    ]);
  }

  /** @param {boolean} around */
  function reseat(around) {
    setSitAround(around);
    room.redraw();
  }

  /** @param {() => void} close */
  function commands(close) {
    const { table, you, game } = scene;
    /** @type {(label: string, request: Request, question?: string) => import("../lib/dom.js").Markup} */
    const command = (label, request, question) =>
      button(
        t(label),
        async () => {
          close();
          if (!question || (await confirmed(t(question), t(label)))) room.act(request);
        },
        { class: question && "danger" },
      );
    const hidden = table.ranking_hidden;
    return [
      you.can.includes("pause") &&
        command(table.paused ? "table.resume" : "table.pause", { type: "pause", on: !table.paused }),
      you.can.includes("move_on") && command("table.move_on", { type: "move_on", race: game.race }),
      you.can.includes("hide_ranking") &&
        command(hidden ? "table.show_ranking" : "table.hide_ranking", { type: "hide_ranking", on: !hidden }),
      you.can.includes("stop") && command("table.stop", { type: "stop" }, "table.sure_stop"),
      button(
        t("table.leave"),
        () => {
          close();
          leave(room, scene);
        },
        { class: "danger" },
      ),
    ];
  }

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    const { layout_number, layouts, outcome, rules } = scene.game;
    if (outcome) last = scene;
    const progress = layout_number ? layoutTitle(scene, layouts) : room.code;
    render(
      topbarSlot,
      h(
        "h1",
        { class: "board-title" },
        room.frame?.title ?? t(`formats.${rules.format}_name`),
        " ",
        h("small", {}, progress),
      ),
      iconButton("history", t("table.last_result"), showLast, { disabled: !last }),
      iconButton("help", t("table.help"), showHelp),
      iconButton("menu", t("table.menu"), showMenu),
    );
  }

  return { show, showHelp, showStandings };
}
