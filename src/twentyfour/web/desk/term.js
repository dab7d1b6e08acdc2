// The term view: who is improving, who is stuck and on what, and one tap to work on that.

import { call, callForFile } from "../lib/app.js";
import { closeDialogs, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { forSpreadsheet, save } from "../lib/download.js";
import { navigate } from "../lib/navigation.js";
import { dayOf } from "../lib/player.js";
import { keep } from "../lib/storage.js";
import { displayName, language, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { dayName } from "../widgets/listing.js";
import { attempt } from "./asking.js";
import { newAssignment } from "./assignments.js";
import { startLesson } from "./lessons.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {HandChoice, TermProgress, PupilTerm} from "../lib/wire.js" */

// Those who need the teacher come first.
const TRENDS = ["stuck", "slipping", "improving", "steady", "too_few"];
const WEEKS_BY_A_NAME = 8;

/** @param {{hands: number, unaided: number}} some */
const percent = ({ hands, unaided }) =>
  (hands ? unaided / hands : 0).toLocaleString(language(), { style: "percent" });

/** @param {import("./class.js").Class} shown */
export async function termPart({ class_key, register: { name } }) {
  const { whole, pupils } = await call("show_term", { class_key });
  if (!whole.hands) return h("p", {}, t("classes.no_term"));

  /** @type {(key: string, pupil: string, use: (hands: HandChoice) => unknown, style?: string) => Child} */
  const withHands = (key, pupil, use, style) =>
    button(t(key), () => attempt(async () => use(await call("suggest_hands", { class_key, pupil }))), {
      class: style,
    });

  /** @param {HandChoice} choice */
  function worksheet(choice) {
    keep("worksheet", { choice });
    closeDialogs();
    navigate("/worksheet");
  }

  /** @type {(operation: "term_csv" | "term_workbook", ending: string) => Child} */
  function download(operation, ending) {
    const params = { class_key, ...forSpreadsheet() };
    const press = () => save(callForFile(operation, params), `${name} ${dayOf()}.${ending}`);
    return button(t(`classes.download_${ending}`), press);
  }

  /** @param {PupilTerm} one */
  function pupilButton({ pupil, headway: progress }) {
    const weak = progress.kinds.find((kind) => kind.weak);
    const hard = weak && t("classes.finds_hard", { kind: t(`solver.kind_${weak.kind}`) });
    const show = () =>
      openDialog(displayName(pupil), () => [
        h("p", {}, h("span", { class: "badge" }, t(`classes.trend_${progress.trend}`))),
        progress.hands > 0 && [byWeek(progress), byKind(progress)],
        withHands("classes.own_worksheet", pupil.key, worksheet, "primary"),
      ]);
    const words = h("span", {}, displayName(pupil), " ", h("small", {}, hard));
    const bars = progress.weeks
      .slice(-WEEKS_BY_A_NAME)
      .map((week) => h("i", { "--share": week.unaided / week.hands }));
    const chart = bars.length > 0 && h("span", { class: "term-weeks small" }, bars);
    return h("li", { key: pupil.key }, button([face(pupil.face), words, chart], show));
  }

  const groups = TRENDS.map((trend) => {
    const those = pupils.filter(({ headway: progress }) => progress.trend === trend);
    const title = h("h2", {}, t(`classes.trend_${trend}`), " ", h("span", { class: "badge" }, those.length));
    return those.length > 0 && [title, h("ul", { class: "plain classes-pupils" }, those.map(pupilButton))];
  });
  return [
    h(
      "div",
      { class: "term-columns" },
      h(
        "section",
        { class: "panel stack" },
        h(
          "h2",
          {},
          t("classes.whole"),
          " ",
          h("span", { class: "badge" }, t(`classes.trend_${whole.trend}`)),
        ),
        byWeek(whole),
        h("p", { class: "muted" }, t("classes.next_about")),
        h(
          "div",
          { class: "row" },
          withHands("classes.next_lesson", "", (hands) => startLesson(class_key, hands), "primary"),
          withHands("classes.worksheet", "", worksheet),
          withHands("classes.assignment", "", (hands) => newAssignment(class_key, hands)),
        ),
      ),
      h("section", { class: "panel stack" }, byKind(whole)),
    ),
    groups,
    h("div", { class: "row" }, download("term_workbook", "xlsx"), download("term_csv", "csv")),
  ];
}

/** @param {TermProgress} progress */
function byWeek(progress) {
  const { weeks, hands } = progress;
  const bars = weeks.map((week) => {
    const told = t("classes.in_week", { day: dayName(week.monday), share: percent(week) });
    const bar = { "--share": week.unaided / week.hands, title: told };
    return h("li", bar, h("span", { class: "visually-hidden" }, told));
  });
  const ends = [...new Set([weeks[0], weeks[weeks.length - 1]])];
  return [
    h("p", {}, t("classes.overall", { share: percent(progress), count: hands })),
    h("ol", { class: "plain term-weeks", role: "list", "aria-label": t("classes.sheet_weeks") }, bars),
    h(
      "p",
      { class: "muted term-ends", "aria-hidden": true },
      ends.map((week) => h("span", {}, `${dayName(week.monday)}: ${percent(week)}`)),
    ),
  ];
}

/** @param {TermProgress} progress */
function byKind({ kinds }) {
  const rows = kinds.map((kind) =>
    h(
      "li",
      { class: kind.weak && "weak", "--share": kind.unaided / kind.hands },
      h(
        "span",
        {},
        t(`solver.kind_${kind.kind}`),
        " ",
        kind.weak && h("b", { class: "badge gold" }, t("classes.hard")),
      ),
      h("span", { class: "muted" }, `${kind.unaided}/${kind.hands}`),
    ),
  );
  return [h("h3", {}, t("classes.by_kind")), h("ul", { class: "plain term-kinds" }, rows)];
}
