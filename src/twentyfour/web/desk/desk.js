// The teacher's desk: their classes, and the lessons that were given to none.

import { backupButton } from "../hosting/backup.js";
import { loadControls } from "../hosting/controls.js";
import { call } from "../lib/app.js";
import { LONGEST_TITLE } from "../lib/constants.js";
import { timeZone } from "../lib/dates.js";
import { button, element, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { here, link, navigate, setTitle } from "../lib/navigation.js";
import { current, isGuest } from "../lib/player.js";
import { randomHex, recallAll } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { listRow } from "../widgets/listing.js";
import { picker } from "../widgets/picker.js";
import { classPlace, earlierLink, field, howMany } from "./asking.js";
import { lessonList } from "./lessons.js";
import { askForNames } from "./names.js";
import { needsCode } from "./safety.js";

export const needs = {
  styles: ["desk/classes", "desk/names", "widgets/picker"],
  texts: ["classes", "formats", "people", "worksheet"],
};
export const needsServer = true;

const CLAIMED_AT_ONCE = 200;

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  setTitle(t("classes.desk"));
  /** @param {import("../lib/dom.js").Child[]} content */
  const show = (...content) =>
    render(root, h("div", { class: "page narrow stack" }, h("h1", {}, t("classes.desk")), content));
  try {
    // The first release knew a teacher only by a token for each table.
    const tokens = recallAll("token.");
    while (tokens.length)
      await call("claim_lessons", {
        body: { tokens: Object.fromEntries(tokens.splice(0, CLAIMED_AT_ONCE)) },
      });
    const [classes, { lessons }, unsafe, controls] = await Promise.all([
      call("list_classes", {}),
      call("list_lessons", howMany(query)),
      needsCode(),
      loadControls(),
    ]);
    const rows = classes.map(({ key, name, count }) =>
      listRow(name, [t("classes.pupils_count", { count })], classPlace(key)),
    );
    const draw = () =>
      show(
        rows.length ? rows : h("p", {}, t("classes.desk_about")),
        // The code itself is not here, as this screen may be on the projector.
        unsafe &&
          rows.length > 0 &&
          link(t("classes.keep_code"), classPlace(classes[0].key, "pupils"), { class: "button primary" }),
        // Whoever next uses this browser as a guest would have a guest's classes.
        isGuest(current())
          ? h(
              "section",
              { class: "panel stack" },
              h("h2", {}, t("classes.who_teaches")),
              h("p", { class: "muted" }, t("classes.who_teaches_about")),
              picker(current(), draw),
            )
          : button(t("classes.new_class"), newClass, { class: !rows.length && "primary big" }),
        lessons.length > 0 && [h("h2", {}, t("classes.no_class_lessons")), lessonList(lessons, "")],
        earlierLink(query, lessons),
        link(t(rows.length ? "classes.move_desk" : "classes.fetch_desk"), "/players", {
          class: "button quiet",
        }),
        controls?.own_computer && backupButton(),
      );
    draw();
  } catch (error) {
    show(failure(error, () => navigate(here())));
  }
}

function newClass() {
  const [key, name] = [randomHex(6), element(h("input", { required: true, maxlength: LONGEST_TITLE }))];
  askForNames(t("classes.new_class"), field(t("classes.class_name"), name), async (pupils) => {
    await call("open_class", { body: { key, name: name.value, pupils }, zone: timeZone() });
    navigate(classPlace(key, "pupils"));
  });
}
