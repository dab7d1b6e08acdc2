// A class list as it was read, with a tick on each column of names and each pupil's row.

import { fieldOf, h } from "../lib/dom.js";
import { checkbox, select } from "../lib/form.js";
import { t } from "../lib/texts.js";

/** @import {NameList, Ticks} from "../lib/wire.js" */

/** @type {(ticked: number[], at: number, on: boolean) => number[]} The ticks, in the order of their making. */
const withTick = (ticked, at, on) => [...ticked.filter((other) => other !== at), ...(on ? [at] : [])];

/** @type {(label: string, checked: boolean, onChange: (on: boolean) => void) => import("../lib/dom.js").Child} */
function tick(label, checked, onChange) {
  const onchange = (/** @type {Event} */ event) => onChange(fieldOf(event).checked);
  return h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", "aria-label": label, checked, onchange }),
  );
}

/**
 * @param {NameList} list
 * @param {(choice: {sheet: number, ticks?: Ticks}) => void} choose
 */
export function namesGrid({ sheets, sheet, grid, ticks }, choose) {
  const change = (/** @type {Partial<Ticks>} */ part) => choose({ sheet, ticks: { ...ticks, ...part } });
  const { columns, rows } = ticks;
  const all = tick(t("classes.all_rows"), rows.length === grid.length, (on) =>
    change({ rows: on ? [...grid.keys()] : [] }),
  );
  const heads = grid[0].cells.map((_, at) => {
    const text = grid.find(({ cells }) => cells[at])?.cells[at] ?? "";
    const onChange = (/** @type {boolean} */ on) => change({ columns: withTick(columns, at, on) });
    return h(
      "th",
      { scope: "col" },
      tick(t("classes.name_column", { text }), columns.includes(at), onChange),
    );
  });
  const body = grid.map(({ line, cells }, row) => {
    const isTicked = rows.includes(row);
    const text = columns.map((at) => cells[at]).join(" ");
    const onChange = (/** @type {boolean} */ on) => change({ rows: withTick(rows, row, on) });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, tick(t("classes.pupil_row", { line, text }), isTicked, onChange)),
      cells.map((cell, at) => h("td", { class: isTicked && columns.includes(at) && "names-ticked" }, cell)),
    );
  });
  const options = sheets.map((name, at) => /** @type {[number, string]} */ ([at, name]));
  return [
    sheets.length > 1 && select(t("classes.sheet"), options, sheet, (at) => choose({ sheet: Number(at) })),
    h("small", { class: "muted" }, t("classes.tick_names")),
    h(
      "div",
      { class: "names-grid" },
      h("table", {}, h("thead", {}, h("tr", {}, h("th", {}, all), heads)), h("tbody", {}, body)),
    ),
    columns.length > 1 &&
      checkbox(t("classes.names_apart"), Boolean(ticks.apart), (apart) => change({ apart })),
  ];
}

/** @param {Element} within Scrolls its grid sideways to the first name, which may be in the tenth column. */
export function showNames(within) {
  const cell = within.querySelector(".names-ticked");
  if (cell instanceof HTMLElement)
    cell
      .closest(".names-grid")
      ?.scrollTo(cell.offsetLeft - (cell.parentElement?.children[0].clientWidth ?? 0), 0);
}
