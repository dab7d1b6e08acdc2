// An assignment's named sheets and their key, to print: /desk/sheets?key=KEY&assignment=KEY[&only=PUPIL].

import { call } from "../lib/app.js";
import { button, element, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { createLoader } from "../lib/loader.js";
import { here, link, navigate, setTitle } from "../lib/navigation.js";
import { language, t } from "../lib/texts.js";
import { dayName } from "../widgets/listing.js";
import { assignmentAt, assignmentPlace } from "./asking.js";

export const needs = { styles: ["desk/classes", "learn/sheet", "learn/worksheet"], texts: ["classes"] };
export const needsServer = true;

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const which = assignmentAt(query);

  /** @type {(title: string, content: import("../lib/dom.js").Child, ready: boolean) => void} */
  function show(title, content, ready) {
    const actions = h(
      "div",
      { class: "row" },
      ready && button(t("classes.print"), () => print(), { class: "primary" }),
      link(t("classes.to_assignment"), assignmentPlace(which), { class: "button" }),
    );
    const head = h("header", { class: "row classes-head" }, h("h1", {}, title), actions);
    setTitle(title);
    render(root, h("div", { class: "page stack worksheet" }, head, content));
  }

  async function ask() {
    const { plan } = await call("show_assignment", which);
    const [due, only] = [plan.due ? dayName(plan.due) : "", query.get("only") ?? ""];
    return call("print_assignment", { ...which, lang: language(), due, only });
  }
  const loader = createLoader(ask, {
    onReply({ title, html }) {
      const sheets = element(h("div"));
      // The server's own markup, in which names and the title are escaped.
      sheets.innerHTML = html;
      show(title, sheets, true);
    },
    onError: (error) =>
      show(
        t("classes.assignment"),
        failure(error, () => navigate(here())),
        false,
      ),
  });
  await loader.load();
}
