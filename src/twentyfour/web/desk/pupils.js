// A class's pupils: adding, renaming, moving and deleting them, and their codes.

import { toast } from "../lib/announce.js";
import { call } from "../lib/app.js";
import { LONGEST_NAME, LONGEST_TITLE } from "../lib/constants.js";
import { closeDialogs, confirmed } from "../lib/dialog.js";
import { button, element, h } from "../lib/dom.js";
import { select } from "../lib/form.js";
import { link, navigate } from "../lib/navigation.js";
import { displayName, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { attempt, field, openForm, saveButton } from "./asking.js";
import { askForNames } from "./names.js";
import { codePanel } from "./safety.js";

/** @import {ListedClass, ListedPupil} from "../lib/wire.js" */
/** @import {Class} from "./class.js" */

/** @param {Class} shown */
export async function pupilsPart(shown) {
  const { class_key, register, refresh } = shown;
  const classes = await call("list_classes", {});
  const add = () =>
    askForNames(
      t("classes.add_pupils"),
      null,
      (pupils) => call("add_pupils", { class_key, body: { pupils } }).then(() => refresh()),
      class_key,
    );

  function rename() {
    const name = element(h("input", { required: true, maxlength: LONGEST_TITLE, value: register.name }));
    const saving = () =>
      call("rename_class", { class_key, body: { name: name.value } }).then(() => refresh());
    openForm(t("classes.rename_class"), () => field(t("classes.class_name"), name), saveButton, saving);
  }

  async function erase() {
    if (await confirmed(t("classes.sure_delete_class", { name: register.name }), t("classes.delete")))
      attempt(() => call("delete_class", { class_key }).then(() => navigate("/desk")));
  }

  const pupils = register.pupils.map((pupil) =>
    h(
      "li",
      { key: pupil.key },
      button([face(pupil.face), h("span", {}, displayName(pupil))], () => editPupil(shown, pupil, classes)),
    ),
  );
  return [
    await codePanel(refresh),
    h(
      "div",
      { class: "row" },
      pupils.length > 0 &&
        link(t("classes.print_cards"), `/desk/cards?key=${class_key}`, { class: "button primary" }),
      button(t("classes.add_pupils"), add),
    ),
    h("p", { class: "muted" }, t("classes.pupils_count", { count: pupils.length })),
    h("ul", { class: "plain classes-pupils" }, pupils),
    h(
      "div",
      { class: "row" },
      button(t("classes.rename_class"), rename),
      button(t("classes.delete_class"), erase, { class: "danger" }),
    ),
  ];
}

/** @type {(shown: Class, who: ListedPupil, classes: ListedClass[]) => void} */
function editPupil({ class_key, refresh }, who, classes) {
  const [which, name] = [{ class_key, pupil: who.key }, displayName(who)];
  const card = `/desk/cards?key=${class_key}&pupil=${who.key}`;
  const typed = element(h("input", { required: true, maxlength: LONGEST_NAME, value: who.name }));
  let to = class_key;

  async function replaceCode() {
    if (await confirmed(t("classes.sure_replace", { name }), t("classes.replace_code")))
      attempt(() => call("replace_code", which).then(() => navigate(card)));
  }

  async function erase() {
    if (!(await confirmed(t("classes.sure_delete_pupil", { name }), t("classes.delete")))) return;
    closeDialogs();
    attempt(async () => {
      await call("delete_pupil", which);
      toast(t("classes.deleted", { name }));
      await refresh();
    });
  }

  openForm(
    name,
    () => [
      field(t("classes.pupil_name"), typed),
      classes.length > 1 &&
        select(
          t("classes.in_class"),
          classes.map((one) => [one.key, one.name]),
          to,
          (key) => (to = key),
        ),
    ],
    () => [
      saveButton(),
      h(
        "div",
        { class: "row" },
        link(t("classes.show_card"), card, { class: "button" }),
        button(t("classes.replace_code"), replaceCode),
        button(t("classes.delete"), erase, { class: "danger" }),
      ),
    ],
    () => call("change_pupil", { ...which, body: { name: typed.value, group: to } }).then(() => refresh()),
  );
}
