// One assignment: who has done what, and the mistakes.

import { call } from "../lib/app.js";
import { LONGEST_TITLE } from "../lib/constants.js";
import { timeZone } from "../lib/dates.js";
import { confirmed } from "../lib/dialog.js";
import { button, element, h } from "../lib/dom.js";
import { link, navigate } from "../lib/navigation.js";
import { displayName, dotted, math, say, t } from "../lib/texts.js";
import { dayName, endingMarks, titleOf } from "../widgets/listing.js";
import { GRADES, marksKey } from "../widgets/marks.js";
import { assignmentPlace, attempt, classPlace, field, openForm, saveButton } from "./asking.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {PupilWork, WorkedHand} from "../lib/wire.js" */

/** @param {{title: string, due: string | null}} plan */
export function labelFields(plan) {
  const title = element(h("input", { maxlength: LONGEST_TITLE, value: plan.title }));
  const due = element(h("input", { type: "date", max: "2500-01-01", value: plan.due ?? "" }));
  return {
    fields: [field(t("classes.title"), title), field(t("classes.due"), due)],
    read: () => ({ title: title.value, due: due.value || null }),
  };
}

/** @type {(shown: import("./class.js").Class, assignment: string) => Promise<Child>} */
export async function reportPart({ class_key, refresh }, assignment) {
  const which = { class_key, assignment };
  const { plan, pupils } = await call("show_assignment", which);

  function change() {
    const label = labelFields(plan);
    const saving = () =>
      call("change_assignment", { ...which, body: label.read(), zone: timeZone() }).then(() => refresh());
    openForm(titleOf(plan), () => label.fields, saveButton, saving);
  }

  async function erase() {
    if (await confirmed(t("classes.sure_delete_assignment", { name: titleOf(plan) }), t("classes.delete")))
      attempt(() =>
        call("delete_assignment", which).then(() => navigate(classPlace(class_key, "assignments"))),
      );
  }

  const finished = pupils.filter((one) => one.finished).length;
  const facts = [
    t("classes.finished_by", { finished, all: pupils.length }),
    plan.due && t("classes.due_on", { day: dayName(plan.due) }),
    !plan.hands.length && t("classes.of_level"),
  ];
  return [
    h(
      "div",
      { class: "row classes-head" },
      h("h2", {}, titleOf(plan)),
      h("div", { class: "row" }, button(t("classes.change"), change), button(t("classes.delete"), erase)),
    ),
    h("p", {}, dotted(facts)),
    h(
      "div",
      { class: "row" },
      pupils.length > 0 &&
        link(t("classes.print_sheets"), assignmentPlace(which, "sheets"), { class: "button" }),
      pupils.some(({ hands }) => hands.length === plan.count) &&
        link(t("classes.enter_marks"), assignmentPlace(which, "marks"), { class: "button" }),
    ),
    marksKey(Object.entries(GRADES).map(([ending, grade]) => [grade, t(`classes.ending_${ending}`)])),
    h(
      "div",
      { class: "panel" },
      pupils.map((one) => pupilWork(one, plan.count, assignmentPlace(which, "sheets"))),
    ),
  ];
}

/** @type {(work: PupilWork, count: number, sheets: string) => Child} */
function pupilWork({ pupil, done, finished, late, hands, moved_to }, count, sheets) {
  const mistakes = hands.reduce((sum, hand) => sum + hand.mistakes, 0);
  const onPaper = hands.filter(({ paper }) => paper).length;
  const facts = [
    `${done}/${count}`,
    finished && dayName(finished),
    onPaper && t("classes.on_paper_count", { count: onPaper }),
    mistakes && t("classes.mistakes", { count: mistakes }),
    moved_to && t("classes.moved_to", { name: moved_to }),
  ];
  const summary = h(
    "summary",
    {},
    h("b", {}, displayName(pupil)),
    " ",
    h("span", { class: "muted" }, dotted(facts)),
    " ",
    late && h("span", { class: "badge gold" }, t(finished ? "classes.late" : "classes.overdue")),
    " ",
    endingMarks(hands.map(({ ending }) => ending)),
  );
  const detail = hands.length ? h("ol", {}, hands.map(worked)) : h("p", {}, t("classes.not_begun"));
  const sheet =
    !moved_to && link(t("classes.print_sheet"), `${sheets}&only=${pupil.key}`, { class: "button" });
  return h("details", { key: pupil.key, class: "classes-work" }, summary, detail, sheet);
}

/** @param {WorkedHand} hand */
function worked({ cards, ending, hints, slips, paper }) {
  const wrong = slips.map(({ text, why }) =>
    h("li", {}, h("b", {}, text ? math(text) : t("common.no_solution")), " — ", say(why)),
  );
  const facts = [
    t(`classes.ending_${ending ?? "open"}`),
    hints && t("classes.took_hint"),
    paper && t("classes.on_paper"),
  ];
  return h(
    "li",
    {},
    h("b", {}, cards.join(t("common.list_comma"))),
    " — ",
    dotted(facts),
    wrong.length > 0 && h("ul", { class: "plain bad" }, wrong),
  );
}
