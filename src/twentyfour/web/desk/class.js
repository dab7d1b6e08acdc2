// One class: /desk/class?key=KEY&part=PART.

import { AppError, call } from "../lib/app.js";
import { h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { createLoader } from "../lib/loader.js";
import { link, setTitle } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { classPlace } from "./asking.js";
import { assignmentsPart } from "./assignments.js";
import { lessonsPart } from "./lessons.js";
import { pupilsPart } from "./pupils.js";
import { termPart } from "./term.js";

export const needs = {
  styles: ["desk/classes", "desk/names", "desk/term", "widgets/marks", "widgets/choice", "widgets/recovery"],
  texts: ["classes", "formats", "learn", "worksheet", "solver", "course", "referee", "people"],
};
export const needsServer = true;

/** @import {Child} from "../lib/dom.js" */
/**
 * @typedef {object} Class
 * @property {string} class_key its key
 * @property {import("../lib/wire.js").Register} register
 * @property {URLSearchParams} query
 * @property {() => Promise<void>} refresh
 */

/** @type {Record<string, (shown: Class) => Promise<Child>>} */
const PARTS = { lessons: lessonsPart, assignments: assignmentsPart, term: termPart, pupils: pupilsPart };
// While pupils work, the teacher sees them get on.
const REFRESH_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const class_key = query.get("key") ?? "";
  const part = Object.keys(PARTS).find((name) => name === query.get("part")) ?? "lessons";
  const back = link(t("classes.desk"), "/desk", { class: "button" });
  const tabs = Object.keys(PARTS).map((name) =>
    link(t(`classes.${name}`), classPlace(class_key, name), {
      class: "button quiet",
      "aria-current": name === part ? "page" : null,
    }),
  );
  /** @type {(title: string, ...content: Child[]) => void} */
  const show = (title, ...content) =>
    render(
      root,
      h(
        "div",
        { class: "page stack" },
        h("header", { class: "row classes-head" }, h("h1", {}, title), back),
        content,
      ),
    );

  /** @param {boolean} [changed] by the teacher, so that what is on show will not do if there is no answer */
  async function fetchPart(changed = false) {
    stale ||= changed;
    const register = await call("show_class", { class_key });
    return { name: register.name, content: await PARTS[part]({ class_key, register, query, refresh }) };
  }

  let stale = false;
  /** @type {Class["refresh"]} */
  const refresh = () => loader.load(true);
  const loader = createLoader(fetchPart, {
    onReply({ name, content }) {
      stale = false;
      setTitle(name);
      show(name, h("nav", { class: "classes-tabs", "aria-label": name }, tabs), content);
    },
    onError(error) {
      const gone = error instanceof AppError && error.status === 404;
      if (gone) show(t("classes.desk"), h("p", { role: "alert" }, error.message));
      else if (stale) show(t("classes.desk"), failure(error, refresh));
    },
    repeatMs: () => part === "assignments" && !query.has("all") && REFRESH_MS,
  });
  await refresh();
}
