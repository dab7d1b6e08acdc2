// Pupils' cards to print and cut out: /desk/cards?key=KEY, with &pupil=KEY for just one.

import { loadControls, phonesSwitch } from "../hosting/controls.js";
import { call } from "../lib/app.js";
import { button, h, render } from "../lib/dom.js";
import { failure } from "../lib/failure.js";
import { grouped } from "../lib/form.js";
import { here, link, navigate, setTitle } from "../lib/navigation.js";
import { displayName, t } from "../lib/texts.js";
import { face } from "../widgets/faces.js";
import { classPlace } from "./asking.js";

export const needs = { styles: ["desk/classes", "desk/cards"], texts: ["classes"] };
export const needsServer = true;

/**
 * @param {HTMLElement} root
 * @param {import("../lib/navigation.js").Context} context
 */
export async function mount(root, { query }) {
  const class_key = query.get("key") ?? "";
  const actions = h(
    "div",
    { class: "row" },
    button(t("classes.print"), () => print(), { class: "primary" }),
    link(t("classes.to_class"), classPlace(class_key, "pupils"), { class: "button" }),
  );
  const head = h("header", { class: "row classes-head" }, h("h1", {}, t("classes.cards")), actions);
  /** @type {(notes: import("../lib/dom.js").Child, cards?: import("../lib/dom.js").Child) => void} */
  const show = (notes, cards) =>
    render(
      root,
      h("div", { class: "page stack" }, h("div", { class: "stack cards-notes" }, head, notes), cards),
    );
  setTitle(t("classes.cards"));
  try {
    const { name, address, lan, cards } = await call("pupil_cards", {
      class_key,
      pupil: query.get("pupil") ?? "",
    });
    const printed = cards.map(({ pupil, code, picture }) =>
      h(
        "li",
        {},
        h("h2", {}, face(pupil.face), h("span", {}, displayName(pupil))),
        h("img", { src: picture, alt: t("classes.qr", { name: displayName(pupil) }) }),
        h(
          "div",
          {},
          h("p", {}, name),
          h("p", { class: "cards-code", translate: "no" }, grouped(code)),
          h("p", {}, t("classes.card_how"), " ", h("b", {}, address.replace(/^http:\/\//, ""))),
        ),
      ),
    );
    const notes = [h("p", { class: "muted" }, t("classes.cards_about")), await phones(lan)];
    show(notes, h("ul", { class: "plain cards-sheet" }, printed));
  } catch (error) {
    show(failure(error, () => navigate(here())));
  }
}

/** @param {boolean} lan whether other devices can follow the cards' links */
async function phones(lan) {
  const controls = await loadControls();
  const warning = !lan && h("p", { class: "bad" }, t("classes.cards_unreachable"));
  const control = controls?.own_computer && phonesSwitch(controls, () => navigate(here()));
  return (warning || control) && h("div", { class: "panel stack" }, warning, control);
}
