// The organiser's controls. The bulletin says which of them apply.

import { toast } from "../lib/announce.js";
import { call, callForFile, explain } from "../lib/app.js";
import { closeDialogs, confirmed, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { forSpreadsheet, save } from "../lib/download.js";
import { link, navigate } from "../lib/navigation.js";
import { displayName, listed, t } from "../lib/texts.js";
import { createEntrants } from "./entrants.js";
import { someNames } from "./wording.js";

/** @import {Operations} from "../lib/wire.js" */

/** @param {import("./venue.js").Venue} venue */
export function createOrganiser({ code, news, act, watch }) {
  /** @param {Operations["direct_championship"]["params"]["body"]} body */
  const order = (body) => act(call("direct_championship", { code, body }));
  const entrants = createEntrants(news, order);

  async function start() {
    const { absent, rounds } = news();
    const names = someNames(absent);
    if (
      !names.length ||
      (await confirmed(t("championship.not_here", { names }), t("championship.start_anyway")))
    )
      order({ type: "start", number: rounds + 1, absent: absent.map(({ id }) => id) });
  }

  function pauseButton() {
    const { can, paused } = news();
    const label = t(paused ? "championship.resume" : "championship.pause");
    const press = () => order({ type: "pause", on: !paused });
    return can.includes("pause") && button(label, press, { key: "pause", class: paused && "primary" });
  }

  /** @param {string} table */
  function closeButton(table) {
    const number = news().tables.find((one) => one.code === table)?.number;
    const close = async () => {
      closeDialogs();
      if (await confirmed(t("championship.sure_close", { number }), t("championship.close")))
        order({ type: "close", table });
    };
    return number && button(t("championship.close"), close);
  }

  /** @param {string} table */
  function showTable(table) {
    const found = news().tables.find((one) => one.code === table);
    if (!found) return;
    openDialog(t("championship.table", { number: found.number }), () => [
      h("p", {}, listed(found.players.map(displayName))),
      button(t("championship.watch"), () => watch(table), { class: "primary" }),
      closeButton(table),
    ]);
  }

  function showEntrants() {
    const title = t("championship.entrants");
    openDialog(title, () => [
      news().rounds > 0 && [button(t("championship.download"), download), classButton()],
      h(
        "ul",
        { class: "plain venue-entrants", tabindex: 0, "aria-label": title },
        news().standings.map(entrants.row),
      ),
      button(t("championship.delete"), erase, { class: "quiet" }),
    ]);
  }

  const classButton = () => news().can.includes("admit") && button(t("championship.from_class"), showClasses);

  async function showClasses() {
    const classes = await call("list_classes", {}).catch(explain);
    if (typeof classes === "string") return toast(classes);
    /** @param {string} class_key */
    const enter = (class_key) => {
      closeDialogs();
      act(call("enter_class", { code, class_key }));
    };
    openDialog(t("championship.from_class"), () => [
      h("p", {}, t(classes.length ? "championship.from_class_about" : "championship.no_classes")),
      classes.map(({ key, name }) => button(name, () => enter(key))),
    ]);
  }

  function download() {
    const params = { code, ...forSpreadsheet() };
    save(callForFile("championship_csv", params), `championship-${code}.csv`);
  }

  async function erase() {
    closeDialogs();
    if (!(await confirmed(t("championship.sure_delete"), t("championship.delete")))) return;
    try {
      await call("delete_championship", { code });
      navigate("/championship");
    } catch (error) {
      toast(explain(error));
    }
  }

  function controls() {
    const { can, next, phase, fewest, standings } = news();
    const awaited = standings.filter(({ status }) => status === "invited").length;
    const tooFew = phase === "entry" && !can.includes("start");
    return h(
      "div",
      { class: "row venue-controls" },
      can.includes("start") &&
        button(t(`championship.start_${next}`), start, { key: next, class: "primary big" }),
      tooFew && h("p", {}, t("championship.too_few", { fewest })),
      pauseButton(),
      phase === "over" && [
        link(t("championship.certificates"), `/c/${code}/certificates`, { class: "button primary" }),
        button(t("championship.download"), download),
      ],
      button(t("championship.entrants"), showEntrants),
      phase === "entry" && classButton(),
      can.includes("admit") && awaited > 0 && h("p", {}, t("championship.awaited", { count: awaited })),
      entrants.offers(),
    );
  }

  /** @param {string} table */
  const atTable = (table) => [pauseButton(), closeButton(table), entrants.offers()];

  return { controls, atTable, showTable };
}
