// The teacher's choice of hands, for a lesson or a worksheet.

import { api, explain } from "../lib/api.js";
import { fill, h, loadStyle } from "../lib/dom.js";
import { loadTexts, rankLetter, t } from "../lib/texts.js";
import { MOST_HANDS, ownList } from "./own-list.js";

await Promise.all([loadStyle("./choice.css", import.meta.url), loadTexts("worksheet", "learn")]);

const DEFAULTS = {
  lowest: 1,
  highest: 10,
  courts_ten: false,
  easiest: 0,
  hardest: 1,
  solvable_only: true,
  whole_numbers: false,
  count: 10,
  seed: /** @type {number | null} */ (null),
  own: /** @type {number[][]} */ ([]),
};

/** @typedef {typeof DEFAULTS} HandChoice */

const LEVELS = [1, 2, 3, 4, 5];
const LARGEST_SEED = 999_999_999;
const PAUSE_MS = 250;

let forms = 0;

/**
 * @param {[value: number, label: string][]} options
 * @param {number} chosen
 */
function select(options, chosen) {
  const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", {}, items);
}

/** @type {(key: string, control: HTMLElement) => HTMLElement} */
const field = (key, control) => h("label", { class: "field" }, t(`worksheet.${key}`), control);
/** @type {(key: string, box: HTMLElement) => HTMLElement} */
const check = (key, box) => h("label", { class: "check" }, box, t(`worksheet.${key}`));
/** @type {(...fields: HTMLElement[]) => HTMLElement} */
const pair = (...fields) => h("div", { class: "choice-pair" }, fields);
/** @param {boolean} checked */
const checkbox = (checked) => h("input", { type: "checkbox", checked });

/** @param {EventTarget | null} control */
const isTyped = (control) => control instanceof Element && control.matches("textarea, [type=number]");

/**
 * Moving one end of a range past the other takes the other along.
 * @param {HTMLSelectElement} low
 * @param {HTMLSelectElement} high
 */
function keepInOrder(low, high) {
  low.addEventListener("input", () => {
    high.selectedIndex = Math.max(low.selectedIndex, high.selectedIndex);
  });
  high.addEventListener("input", () => {
    low.selectedIndex = Math.min(low.selectedIndex, high.selectedIndex);
  });
}

/**
 * @param {Partial<HandChoice> | null | undefined} initial
 * @param {(choice: HandChoice) => unknown} onChange after a change, if enough hands fit
 * @param {() => unknown} [onUnfit] after any other change
 * @returns {HTMLElement}
 */
export function choiceForm(initial, onChange, onUnfit) {
  const start = { ...DEFAULTS, ...initial };
  /** @type {[number, string][]} */
  const ranks = Array.from({ length: 13 }, (_, below) => [below + 1, rankLetter(below + 1)]);
  /** @type {(offset: number) => [number, string][]} */
  const bands = (offset) => LEVELS.map((level) => [(level - offset) / 5, t(`learn.level_${level}`)]);
  const lowest = select(ranks, start.lowest);
  const highest = select(ranks, start.highest);
  const easiest = select(bands(1), Math.min(Math.floor(start.easiest * 5), 4) / 5);
  const hardest = select(bands(0), Math.ceil(start.hardest * 5) / 5);
  const courtsTen = checkbox(start.courts_ten);
  const solvableOnly = checkbox(start.solvable_only);
  const wholeNumbers = checkbox(start.whole_numbers);
  const count = h("input", { type: "number", min: 1, max: MOST_HANDS, required: true, value: start.count });
  const seed = h("input", { type: "number", min: 0, max: LARGEST_SEED, value: start.seed });
  seed.placeholder = t("worksheet.seed_any");
  const name = `hands-${++forms}`;
  const [drawn, listed] = [false, true].map((own) =>
    h("input", { type: "radio", name, checked: own === start.own.length > 0 }),
  );
  const list = ownList(start.own, () => changed());
  const status = h("p", { class: "choice-status", role: "status" });
  const courts = check("courts_ten", courtsTen);
  const drawing = h(
    "div",
    { class: "stack" },
    pair(field("lowest", lowest), field("highest", highest)),
    pair(field("easiest", easiest), field("hardest", hardest)),
    pair(field("count", count), field("seed", seed)),
    h("small", { class: "muted" }, t("worksheet.seed_about")),
    h("div", {}, check("solvable_only", solvableOnly), check("whole_numbers", wholeNumbers)),
  );
  let timer = 0;
  let turn = 0;

  /** @returns {Promise<[choice: HandChoice | null, message: string]>} */
  async function read() {
    if (listed.checked) {
      const own = await list.read(courtsTen.checked);
      if (!own.length) return [null, t("worksheet.list_empty")];
      const choice = { ...DEFAULTS, courts_ten: courtsTen.checked, count: own.length, own };
      return [choice, t("worksheet.in_list", { count: own.length })];
    }
    if (!count.validity.valid) return [null, t("worksheet.bad_count", { most: MOST_HANDS })];
    if (!seed.validity.valid) return [null, t("worksheet.bad_seed", { most: LARGEST_SEED })];
    const choice = {
      lowest: Number(lowest.value),
      highest: Number(highest.value),
      courts_ten: courtsTen.checked,
      easiest: Number(easiest.value),
      hardest: Number(hardest.value),
      solvable_only: solvableOnly.checked,
      whole_numbers: wholeNumbers.checked,
      count: count.valueAsNumber,
      seed: seed.value ? seed.valueAsNumber : null,
      own: [],
    };
    const fit = await api("/api/hands/count", { body: choice });
    if (fit.count >= choice.count) return [choice, t("worksheet.fit", fit)];
    return [
      null,
      t(fit.count ? "worksheet.too_few" : "worksheet.none_fit", { ...fit, wanted: choice.count }),
    ];
  }

  /** @param {boolean} tell */
  async function update(tell) {
    const asked = ++turn;
    const [choice, message] = await read().catch((error) => /** @type {const} */ ([null, explain(error)]));
    if (asked !== turn) return;
    fill(status, message).classList.toggle("bad", !choice);
    if (!tell || !el.isConnected) return;
    if (choice) return onChange(choice);
    onUnfit?.();
    // The reason may be out of sight, but the page must not move under someone who is typing.
    if (!isTyped(document.activeElement)) status.scrollIntoView({ block: "nearest" });
  }

  function showParts() {
    drawing.hidden = listed.checked;
    list.el.hidden = !listed.checked;
    courts.hidden = !listed.checked && Number(highest.value) <= 10;
  }

  function changed(wait = 0) {
    showParts();
    turn += 1;
    clearTimeout(timer);
    timer = setTimeout(update, wait, true);
  }

  const source = h(
    "fieldset",
    { class: "choice-source", "aria-label": t("worksheet.source") },
    check("drawn", drawn),
    check("listed", listed),
  );
  const el = h("div", { class: "stack" }, source, h("div", {}, drawing, list.el, courts), status);
  el.addEventListener("input", ({ target }) => changed(isTyped(target) ? PAUSE_MS : 0));
  keepInOrder(lowest, highest);
  keepInOrder(easiest, hardest);
  showParts();
  update(false);
  return el;
}
