// /championship: open one, or go back to one.

import { toast } from "../lib/announce.js";
import { call, explain } from "../lib/app.js";
import { LONGEST_TITLE } from "../lib/constants.js";
import { element, h, render } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { link, navigate, setTitle } from "../lib/navigation.js";
import { t } from "../lib/texts.js";
import { chosenDeck, deckChips } from "../widgets/deck.js";
import { dateOf, titleOf } from "./wording.js";

export const needs = { styles: [], texts: ["championship", "lobby"] };
export const needsServer = true;

/** @param {HTMLElement} root */
export async function mount(root) {
  setTitle(t("championship.title"));
  const title = element(h("input", { maxlength: LONGEST_TITLE, autocomplete: "off", enterkeyhint: "go" }));
  let [relaxed, opening] = [false, false];
  /** @type {import("../lib/wire.js").ListedChampionship[]} */
  let own = [];

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (opening) return;
    opening = true;
    try {
      const clocks = relaxed ? "relaxed" : "standard";
      const opened = await call("open_championship", {
        body: { title: title.value, clocks, deck: chosenDeck() },
      });
      navigate(`/c/${opened.code}`);
    } catch (error) {
      opening = false;
      toast(explain(error));
    }
  }

  function draw() {
    const form = h(
      "form",
      { class: "panel stack", onsubmit },
      h("label", { class: "field" }, t("championship.name_it"), title),
      deckChips(draw),
      toggle(t("championship.relaxed"), t("championship.relaxed_about"), relaxed, (on) => {
        relaxed = on;
        draw();
      }),
      h("button", { class: "primary big" }, t("championship.open")),
    );
    const links = own.map((one) => {
      const part = t(one.organiser ? "championship.as_organiser" : "championship.as_entrant");
      return link([titleOf(one), dateOf(one), part].join(" · "), `/c/${one.code}`, { class: "button" });
    });
    const head = [h("h1", {}, t("championship.title")), h("p", {}, t("championship.about"))];
    const earlier = own.length > 0 && [h("h2", {}, t("championship.yours")), links];
    render(root, h("div", { class: "page narrow stack" }, head, form, earlier));
  }

  draw();
  own = await call("my_championships", {}).catch((error) => {
    toast(explain(error));
    return [];
  });
  draw();
}
