// The teacher's choice of hands, for a lesson or a worksheet.
// A screen that uses it needs the style "widgets/choice", and the texts "worksheet" and "learn".

import { AppError, call, explain } from "../lib/app.js";
import { RANKS } from "../lib/cards.js";
import { DEFAULT_CHOICE, MOST_HANDS } from "../lib/constants.js";
import { button, element, fieldOf, h, render } from "../lib/dom.js";
import { select } from "../lib/form.js";
import { createLoader } from "../lib/loader.js";
import { rankLetter, t } from "../lib/texts.js";
import { ownList } from "./own-list.js";
import { LEVELS, puzzleChoice } from "./puzzle-choice.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {import("../lib/wire.js").HandChoice} HandChoice */

const LARGEST_SEED = 999_999_999;
const PAUSE_MS = 250;

/** @type {(key: string, control: Child) => Child} */
const field = (key, control) => h("label", { class: "field" }, t(`worksheet.${key}`), control);
/** @type {(key: string, input: import("../lib/dom.js").Attributes) => Child} */
const check = (key, input) => h("label", { class: "check" }, h("input", input), t(`worksheet.${key}`));
/** @type {(...fields: Child[]) => Child} */
const pair = (...fields) => h("div", { class: "choice-pair" }, fields);

/** @param {EventTarget | null} control */
const isTyped = (control) => control instanceof Element && control.matches("textarea, [type=number]");

/**
 * @param {Partial<HandChoice> | null | undefined} initial
 * @param {(choice: HandChoice) => unknown} onChange after a change, if enough hands fit
 * @param {() => unknown} [onUnfit] after any other change
 * @returns {HTMLElement}
 */
export function choiceForm(initial, onChange, onUnfit) {
  let { puzzle, ...form } = { ...DEFAULT_CHOICE, ...initial };
  // The ends of the range of difficulty, as levels.
  const levels = {
    easiest: Math.min(Math.floor(form.easiest * 5) + 1, 5),
    hardest: Math.ceil(form.hardest * 5),
  };
  const count = element(
    h("input", { type: "number", min: 1, max: MOST_HANDS, required: true, value: form.count }),
  );
  const seed = element(
    h("input", {
      type: "number",
      min: 0,
      max: LARGEST_SEED,
      value: form.seed,
      placeholder: t("worksheet.seed_any"),
    }),
  );
  const list = ownList(form.own);
  const el = element(
    h("div", { class: "stack", oninput: ({ target }) => changed(isTyped(target) ? PAUSE_MS : 0) }),
  );
  let listed = form.own.length > 0;
  let edited = false;
  let status = { message: "", bad: false, unanswered: false };

  /** @returns {Promise<[choice: HandChoice | null, message: string, show?: () => void]>} */
  async function read() {
    if (listed) {
      const { own, show } = await list.read(form.courts_ten, puzzle);
      if (!own.length) return [null, list.whyEmpty(puzzle), show];
      const choice = { ...DEFAULT_CHOICE, puzzle, courts_ten: form.courts_ten, count: own.length, own };
      return [choice, t("worksheet.in_list", { count: own.length }), show];
    }
    if (!count.validity.valid) return [null, t("worksheet.bad_count", { most: MOST_HANDS })];
    if (!seed.validity.valid) return [null, t("worksheet.bad_seed", { most: LARGEST_SEED })];
    const choice = {
      ...form,
      puzzle,
      easiest: (levels.easiest - 1) / 5,
      hardest: levels.hardest / 5,
      count: count.valueAsNumber,
      seed: seed.value ? seed.valueAsNumber : null,
      own: [],
    };
    const fit = await call("count_hands", { body: choice });
    if (fit.count >= choice.count) return [choice, t("worksheet.fit", fit)];
    return [
      null,
      t(fit.count ? "worksheet.too_few" : "worksheet.none_fit", { ...fit, wanted: choice.count }),
    ];
  }

  const checks = createLoader(read, {
    onReply([choice, message, show]) {
      show?.();
      return checked(choice, message, false);
    },
    onError: (error) => checked(null, explain(error), error instanceof AppError && error.status !== 400),
  });

  /** @type {(choice: HandChoice | null, message: string, unanswered: boolean) => unknown} */
  function checked(choice, message, unanswered) {
    status = { message, bad: !choice, unanswered };
    draw();
    if (!edited || !el.isConnected) return;
    if (choice) return onChange(choice);
    onUnfit?.();
    // The reason may be out of sight, but the page must not move under someone who is typing.
    if (!isTyped(document.activeElement)) el.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("../lib/wire.js").Puzzle} next */
  function setPuzzle(next) {
    puzzle = next;
    // The input event that follows from this, or came just before, has the hands counted.
    draw();
  }

  function changed(wait = 0) {
    draw();
    edited = true;
    checks.loadAfter(wait);
  }

  /**
   * Pickers for the two ends of a range. Moving one past the other takes the other along.
   * @template {string} End
   * @param {Record<End, number>} range
   * @param {[low: End, high: End]} ends
   * @param {[number, string][]} options
   */
  function rangePicker(range, [low, high], options) {
    /** @type {(end: End, other: End, limit: typeof Math.min) => Child} */
    const picker = (end, other, limit) =>
      select(t(`worksheet.${end}`), options, range[end], (value) => {
        range[end] = Number(value);
        range[other] = limit(range[end], range[other]);
      });
    return pair(picker(low, high, Math.max), picker(high, low, Math.min));
  }

  /** @param {"courts_ten" | "solvable_only" | "whole_numbers"} name */
  const option = (name) =>
    check(name, {
      type: "checkbox",
      checked: form[name],
      oninput(event) {
        form[name] = fieldOf(event).checked;
      },
    });

  /** @param {boolean} own */
  const source = (own) =>
    check(own ? "listed" : "drawn", {
      type: "radio",
      name: "hands-source",
      checked: own === listed,
      oninput() {
        listed = own;
      },
    });

  function draw() {
    const drawing = h(
      "div",
      { class: "stack" },
      rangePicker(
        form,
        ["lowest", "highest"],
        RANKS.map((rank) => [rank, rankLetter(rank)]),
      ),
      rangePicker(
        levels,
        ["easiest", "hardest"],
        LEVELS.map((level) => [level, t(`learn.level_${level}`)]),
      ),
      pair(field("count", count), field("seed", seed)),
      h("small", { class: "muted" }, t("worksheet.seed_about")),
      h("div", {}, option("solvable_only"), option("whole_numbers")),
    );
    render(
      el,
      puzzleChoice(puzzle, setPuzzle),
      h(
        "fieldset",
        { class: "choice-source", "aria-label": t("worksheet.source") },
        source(false),
        source(true),
      ),
      h(
        "div",
        {},
        !listed && drawing,
        listed && list.view(puzzle),
        (listed || form.highest > 10) && option("courts_ten"),
      ),
      h("p", { class: status.bad ? "choice-status bad" : "choice-status", role: "status" }, status.message),
      status.unanswered && button(t("page.try_again"), () => changed()),
    );
  }

  draw();
  checks.load();
  return el;
}
