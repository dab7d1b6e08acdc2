// Setting assignments, and the list of those that have been set.

import { call } from "../lib/app.js";
import { timeZone } from "../lib/dates.js";
import { redrawDialogs } from "../lib/dialog.js";
import { button, element, h } from "../lib/dom.js";
import { chips, select } from "../lib/form.js";
import { navigate } from "../lib/navigation.js";
import { randomHex } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { choiceForm } from "../widgets/choice.js";
import { dayName, listRow, titleOf } from "../widgets/listing.js";
import { assignmentPlace, attempt, classPlace, earlierLink, howMany, openForm } from "./asking.js";
import { labelFields, reportPart } from "./report.js";

/** @import {HandChoice, NewAssignment} from "../lib/wire.js" */

const COUNTS = [3, 5, 10, 15, 20, 30];

/** @param {import("./class.js").Class} shown */
export async function assignmentsPart(shown) {
  const { class_key, register, query } = shown;
  const assignment = query.get("assignment");
  if (assignment) return reportPart(shown, assignment);
  const listed = await call("list_assignments", { class_key, ...howMany(query) });
  const rows = listed.map(({ key, day, plan, finished }) => {
    const facts = [
      dayName(day),
      plan.due && t("classes.due_on", { day: dayName(plan.due) }),
      t("classes.hands_count", { count: plan.count }),
      t("classes.finished_by", { finished, all: register.pupils.length }),
    ];
    const place = assignmentPlace({ class_key, assignment: key });
    return h(
      "li",
      { key },
      listRow(titleOf(plan), facts, place, finished && finished / register.pupils.length),
    );
  });
  const set = () => attempt(() => newAssignment(class_key));
  return [
    h("div", { class: "row" }, button(t("classes.new_assignment"), set, { class: "primary big" })),
    h("p", { class: "muted" }, t("classes.assignment_about")),
    h("ul", { class: "plain classes-list" }, rows),
    earlierLink(query, rows),
  ];
}

/**
 * @param {string} class_key
 * @param {Partial<HandChoice>} [initial]
 */
export async function newAssignment(class_key, initial = { whole_numbers: true }) {
  const { lessons: topics } = await call("show_course", {});
  const [key, label] = [randomHex(6), labelFields({ title: "", due: null })];
  /** @type {Partial<HandChoice> | null} */
  let hands = initial;
  let [source, count] = [initial.own ? "hands" : "level", 10];
  /** @type {NonNullable<NewAssignment["of"]>} */
  let topic = topics[0].name;
  /** @type {HTMLElement | undefined} */
  let chooser;

  /** @param {typeof hands} chosen null while the form is unfit, or has yet to be counted */
  function choose(chosen) {
    hands = chosen;
    redrawDialogs();
  }

  function handsForm() {
    chooser ??= element(
      h(
        "div",
        { oninput: () => choose(null) },
        choiceForm(initial, choose, () => choose(null)),
      ),
    );
    return chooser;
  }

  const sources = ["level", "hands", "lesson"].map(
    (name) => /** @type {[string, string]} */ ([name, t(`classes.of_${name}`)]),
  );
  const fields = () => [
    chips(t("classes.of"), sources, source, (name) => {
      source = name;
      redrawDialogs();
    }),
    source === "lesson" &&
      select(
        t("classes.of_lesson"),
        topics.map(({ name }) => [name, t(`course.title_${name}`)]),
        topic,
        (name) => (topic = topics.find((one) => one.name === name)?.name ?? topic),
      ),
    source === "hands"
      ? handsForm()
      : select(
          t("worksheet.count"),
          COUNTS.map((one) => [one, String(one)]),
          count,
          (value) => (count = Number(value)),
        ),
    label.fields,
  ];

  async function saving() {
    const of = source === "lesson" ? topic : source === "level" ? "level" : "hands";
    const body = { key, ...label.read(), hands: (of === "hands" && hands) || { count } };
    await call("set_assignment", { class_key, body: { ...body, of }, zone: timeZone() });
    navigate(classPlace(class_key, "assignments"));
  }

  const submit = () =>
    h("button", { class: "primary", disabled: source === "hands" && !hands }, t("classes.set_it"));
  openForm(t("classes.new_assignment"), fields, submit, saving);
}
