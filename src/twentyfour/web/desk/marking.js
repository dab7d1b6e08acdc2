// The grid for an assignment's marks on paper: /desk/marks?key=KEY&assignment=KEY.

import { announce, toast } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { chosen } from "../lib/dialog.js";
import { button, fieldOf, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { createLoader } from "../lib/loader.js";
import { here, link, navigate, setTitle } from "../lib/navigation.js";
import { keep, kept } from "../lib/storage.js";
import { displayName, t } from "../lib/texts.js";
import { titleOf } from "../widgets/listing.js";
import { GRADES, SIGNS } from "../widgets/marks.js";
import { assignmentAt, assignmentPlace, attempt } from "./asking.js";

export const needs = {
  styles: ["desk/classes", "desk/marking", "widgets/marks"],
  texts: ["classes", "course"],
};
export const needsServer = true;

/** @import {Child} from "../lib/dom.js" */
/** @import {AssignmentReport, PupilWork, WorkedHand} from "../lib/wire.js" */
/** @typedef {number[] | null} Missed The numbers of the hands; null if nothing was handed in. */

/** @param {WorkedHand} hand */
const onScreen = ({ ending, paper }) => Boolean(ending) && !paper;
/** @param {PupilWork} row */
const isMarked = ({ hands }) => hands.some(({ paper }) => paper);

/** @type {Record<string, [down: number, across: number]>} */
const MOVES = { Enter: [1, 0], ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const which = assignmentAt(query);
  const draftKey = `own.marks.${which.class_key}.${which.assignment}`;
  /** @returns {Record<string, Missed>} The rows that she has touched and not yet saved, by pupil. */
  const draft = () => Object(kept(draftKey));
  /** @type {AssignmentReport} */
  let report;

  /** @param {PupilWork} row */
  const canMark = ({ hands }) => hands.length === report.plan.count && !hands.every(onScreen);

  /** @type {(row: PupilWork) => Missed} */
  function missedBy(row) {
    const touched = draft()[row.pupil.key];
    if (touched !== undefined) return touched;
    if (isMarked(row))
      return row.hands.flatMap((hand, at) => (hand.paper && hand.ending === "missed" ? at + 1 : []));
    // Once the class has been marked, whoever has no marks handed nothing in.
    return row.moved_to || report.pupils.some(isMarked) ? null : [];
  }

  /** @type {(row: PupilWork, missed: Missed) => void} */
  function change({ pupil }, missed) {
    keep(draftKey, { ...draft(), [pupil.key]: missed });
    draw();
  }

  /** @type {(row: PupilWork, number: number) => void} */
  function toggle(row, number) {
    const [hand, missed] = [row.hands[number - 1], missedBy(row) ?? []];
    if (!hand || onScreen(hand)) return;
    const was = missed.includes(number);
    change(row, was ? missed.filter((other) => other !== number) : [...missed, number]);
    announce(t(was ? "classes.hand_right" : "classes.hand_missed", { number }));
  }

  /** @type {(row: PupilWork, event: KeyboardEvent) => void} */
  function onKey(row, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const lines = [...root.querySelectorAll(".marking-row")].map((line) => [
      .../** @type {NodeListOf<HTMLElement>} */ (line.querySelectorAll("input, button")),
    ]);
    const down = lines.findIndex((line) => line.includes(fieldOf(event)));
    const across = lines[down].indexOf(fieldOf(event));
    const move = MOVES[event.key];
    if (move) lines[down + move[0]]?.[across + move[1]]?.focus();
    else if (!/^\d$/.test(event.key)) return;
    else if (!event.repeat) toggle(row, Number(event.key) || 10);
    event.preventDefault();
  }

  async function save() {
    // Another device may have marked the class meanwhile, and a default must not undo that.
    report = await call("show_assignment", which);
    draw();
    const [rows, touched] = [report.pupils.filter(canMark), draft()];
    const sending = rows.filter(({ pupil }) => pupil.key in touched);
    const untouched = rows.filter((row) => !sending.includes(row) && !isMarked(row) && missedBy(row));
    if (untouched.length) {
      const note = untouched.map(({ pupil }) => displayName(pupil)).join(t("common.list_comma"));
      const ways = [t("classes.all_right"), t("classes.leave_unmarked")];
      const way = await chosen(t("classes.sure_all_right"), ways, { note });
      if (way === null) return;
      if (way === 0) sending.push(...untouched);
    }
    const missed = Object.fromEntries(sending.map((row) => [row.pupil.key, missedBy(row)]));
    await call("mark_paper", { ...which, body: { missed } });
    // What she changed while it was on its way is still to be saved.
    if (JSON.stringify(draft()) !== JSON.stringify(touched)) return loader.load();
    keep(draftKey, null);
    if (root.isConnected) navigate(assignmentPlace(which));
    toast(t("classes.marks_saved"));
  }

  /** @type {(row: PupilWork) => Child} */
  function pupilRow(row) {
    const [name, missed, { key }] = [displayName(row.pupil), missedBy(row), row.pupil];
    if (!canMark(row)) {
      const why = t(row.finished ? "classes.on_screen" : "classes.no_sheet");
      return h("li", { key }, h("b", {}, name), h("span", { class: "muted" }, why));
    }
    const cells = row.hands.map((hand, at) => {
      const [number, fixed] = [at + 1, onScreen(hand)];
      const wrong = fixed ? hand.ending === "missed" : Boolean(missed?.includes(number));
      const own = missed ? (wrong ? "wrong" : "right") : "blank";
      const grade = fixed && hand.ending ? GRADES[hand.ending] : own;
      const label = t("classes.hand_missed", { number });
      return button([h("small", {}, number), SIGNS[grade]], () => toggle(row, number), {
        class: `marks-one ${grade}`,
        tabindex: -1,
        title: fixed ? t("classes.on_screen") : hand.cards.join(" "),
        "aria-label": label,
        "aria-pressed": wrong,
        "aria-disabled": fixed,
      });
    });
    const handedIn = h("input", {
      type: "checkbox",
      checked: Boolean(missed),
      "aria-label": t("classes.handed_in", { name }),
      onchange: (event) => change(row, fieldOf(event).checked ? [] : null),
    });
    const words = h("span", {}, h("b", {}, name), !missed && h("small", {}, t("classes.not_handed_in")));
    return h(
      "li",
      { key, class: "marking-row", onkeydown: (event) => onKey(row, /** @type {KeyboardEvent} */ (event)) },
      h("label", { class: "check" }, handedIn, words),
      h("div", { class: "marks", role: "group", "aria-label": name }, cells),
    );
  }

  /** @type {(title: string, ...content: Child[]) => void} */
  function show(title, ...content) {
    const back = link(t("classes.to_assignment"), assignmentPlace(which), { class: "button" });
    const head = h("header", { class: "row classes-head" }, h("h1", {}, title), back);
    setTitle(title);
    render(root, h("div", { class: "page stack" }, head, content));
  }

  const draw = () =>
    show(
      titleOf(report.plan),
      h("p", {}, t("classes.marks_about")),
      h("p", { class: "muted marking-keys" }, t("classes.marks_keys")),
      h("ul", { class: "plain panel marking-grid" }, report.pupils.map(pupilRow)),
      h(
        "div",
        { class: "row" },
        button(t("classes.save_marks"), () => attempt(save), { class: "primary big" }),
        Boolean(kept(draftKey)) && h("span", { class: "muted" }, t("classes.marks_unsaved")),
      ),
    );

  const loader = createLoader(() => call("show_assignment", which), {
    onReply(reply) {
      report = reply;
      draw();
    },
    onError: (error) =>
      show(
        t("classes.assignment"),
        failure(error, () => navigate(here())),
      ),
  });
  await loader.load();
}
