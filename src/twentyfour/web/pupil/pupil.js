// A pupil's page: the personal code, and then the lesson, the championship and the assignments.

import { call, explain } from "../lib/app.js";
import { button, h, render } from "../lib/dom.js";
import { checkbox, codeField } from "../lib/form.js";
import { icon } from "../lib/icons.js";
import { createLoader } from "../lib/loader.js";
import { fragment, link, replacePlace, setTitle } from "../lib/navigation.js";
import { current, isPupil, onLoan } from "../lib/player.js";
import { displayName, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { follow, newerThan, PUPIL_ASKS_MS } from "../widgets/following.js";
import { dayName, LATEST, listRow, titleOf } from "../widgets/listing.js";
import { signIn, signOut, signOutLoans } from "../widgets/signing.js";

export const needs = { styles: ["desk/classes"], texts: ["pupil", "classes", "course"] };
export const needsServer = true;

/** @import {OwnAssignment, PupilPage} from "../lib/wire.js" */

// A code is never stored on a shared device, so after a reload it takes the card to keep the device.
let used = { token: "", code: "" };

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export function mount(root, { query }) {
  /** @type {PupilPage | null} */
  let page = null;
  let [problem, stay, busy, asking] = ["", false, false, false];
  const { field: typed, box } = codeField({ id: "pupil-code", required: true, maxlength: 40 });

  /** @param {string} code */
  async function enter(code) {
    if (busy) return;
    busy = true;
    pages.cancel();
    try {
      await signIn(code, stay);
      [page, problem, asking, typed.value] = [null, "", false, ""];
      used = { token: current().token, code };
    } catch (error) {
      [problem, typed.value] = [explain(error), code];
    }
    busy = false;
    draw();
    await pages.load();
  }

  /** @param {string} code */
  function takeCard(code) {
    if (!busy) signOutLoans();
    enter(code);
  }

  const many = query.has("all") ? { finished: "1000" } : { latest: String(LATEST) };
  const fetchPage = () => call("show_pupil_page", { ...many, ...newerThan(problem ? null : page) });
  const pages = createLoader(async () => (isPupil() ? fetchPage() : null), {
    onReply(found) {
      if (found && page) problem = "";
      page = found;
      draw();
      follow(page);
    },
    onError(error) {
      problem = explain(error);
      draw();
    },
    repeatMs: () => isPupil() && PUPIL_ASKS_MS,
  });

  /** @param {boolean} on */
  function ask(on) {
    asking = stay = on;
    draw();
    typed.focus();
  }

  function codeForm() {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      takeCard(typed.value);
    };
    return [
      h("h1", {}, t("pupil.title")),
      h(
        "form",
        { class: "panel stack", onsubmit },
        h("div", { class: "field" }, h("label", { for: typed.id }, t("pupil.code")), box),
        checkbox(t("pupil.stay"), stay, (on) => (stay = on)),
        h("p", { class: "bad", role: "alert" }, problem),
        h("button", { class: "primary big" }, t("pupil.sign_in")),
        isPupil() && button(t("page.cancel"), () => ask(false)),
      ),
    ];
  }

  function ownPage() {
    const who = page ?? current();
    const keep = () => {
      stay = true;
      if (used.token === current().token) enter(used.code);
      else ask(true);
    };
    return [
      h(
        "header",
        { class: "panel felt classes-badge" },
        face(who.face),
        h(
          "div",
          {},
          h("h1", {}, displayName(who)),
          h(
            "p",
            { class: "row classes-head" },
            h("span", {}, page?.group),
            button(t("pupil.sign_out"), signOut),
          ),
        ),
      ),
      h("p", { class: "bad", role: "alert" }, problem),
      page?.lesson && link(t("pupil.to_lesson"), `/t/${page.lesson}`, { class: "button primary big" }),
      page?.championship &&
        link(t("pupil.to_championship"), `/c/${page.championship}`, { class: "button primary big" }),
      page && !page.lesson && h("p", { class: "muted" }, t("pupil.waiting")),
      page && h("h2", {}, t("classes.assignments")),
      page?.assignments.length === 0 && h("p", {}, t("pupil.nothing")),
      h("ul", { class: "plain classes-list" }, page?.assignments.map(assignmentRow)),
      page?.more && link(t("classes.earlier"), "/pupil?all", { class: "button quiet" }),
      h(
        "div",
        { class: "row" },
        link(t("pupil.play"), "/", { class: "button" }),
        onLoan().includes(current().token) && button(t("pupil.stay"), keep, { class: "quiet" }),
      ),
    ];
  }

  const draw = () =>
    render(root, h("div", { class: "page narrow stack" }, isPupil() && !asking ? ownPage() : codeForm()));

  setTitle(t("pupil.title"));
  // A scanned card has the code in its fragment. It is taken out of the address and the history at once.
  const scanned = new URLSearchParams(`code=${fragment()}`).get("code");
  if (scanned) {
    replacePlace("/pupil");
    takeCard(scanned);
  } else {
    if (query.has("out") && !isPupil()) problem = t("pupil.signed_out");
    replacePlace("/pupil");
    draw();
    pages.load();
  }
}

/** @param {OwnAssignment} assignment */
function assignmentRow(assignment) {
  const { key, day, due, overdue, count, done } = assignment;
  const facts = [
    t("pupil.done_of", { done, all: count }),
    due && done < count ? t("classes.due_on", { day: dayName(due) }) : dayName(day),
    overdue && t("classes.overdue"),
  ];
  const title = [done === count && icon("check"), " ", titleOf(assignment)];
  return h("li", { key }, listRow(title, facts, `/pupil/work?key=${key}`, done / count));
}
