// What anyone but the organiser can do: enter, look on, leave, and afterwards practise.

import { call } from "../lib/app.js";
import { LONGEST_NAME } from "../lib/constants.js";
import { closeDialogs, confirmed } from "../lib/dialog.js";
import { button, element, h } from "../lib/dom.js";
import { link, replacePlace } from "../lib/navigation.js";
import { current, keepName } from "../lib/player.js";
import { recall } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { titleOf } from "./wording.js";

/**
 * @param {import("./venue.js").Venue} venue
 * @param {boolean} onlooker whether the reader has chosen just to watch
 */
export function createEntrant({ code, news, act, redraw }, onlooker) {
  const field = element(
    h("input", {
      maxlength: LONGEST_NAME,
      required: true,
      pattern: ".*\\S.*",
      autocomplete: "nickname",
      enterkeyhint: "go",
    }),
  );
  field.value = recall("name") ?? current().name;

  // Once it is too late to enter, the form is only for those who say that they had a place.
  let returning = false;
  const asksName = () => !news().you && !onlooker && (returning || news().can.includes("enter"));

  /** @param {boolean} on */
  function lookOn(on) {
    [onlooker, returning] = [on, !on && news().can.includes("return")];
    replacePlace(`/c/${code}${on ? "?watch" : ""}`);
    redraw();
  }

  /** @param {Event} event */
  function enter(event) {
    event.preventDefault();
    keepName(field.value);
    act(call("enter_championship", { code, body: { name: field.value, returning } }));
  }

  async function withdraw() {
    closeDialogs();
    if (await confirmed(t("championship.sure_withdraw"), t("championship.withdraw")))
      act(call("leave_championship", { code }));
  }

  const form = () =>
    h(
      "form",
      { class: "panel stack venue-entry", onsubmit: enter },
      h("h1", {}, titleOf(news())),
      h("label", { class: "field" }, t("championship.your_name"), field),
      h("button", { class: "primary big" }, t(returning ? "championship.ask_place" : "championship.enter")),
      button(t("championship.just_watch"), () => lookOn(true), { class: "quiet" }),
    );

  /** @param {string} look */
  const withdrawButton = (look) => button(t("championship.withdraw"), withdraw, { class: look });

  const returnButton = () =>
    news().can.includes("return") &&
    button(t("championship.return"), () => lookOn(false), { class: "quiet" });

  function actions() {
    const { you, can, state } = news();
    const idle = you && !you.contending && state !== "asking";
    return [
      can.includes("enter") &&
        button(t("championship.enter"), you ? enter : () => lookOn(false), { class: "primary" }),
      returnButton(),
      idle && link(t("championship.practise"), "/practice", { class: "button" }),
      you?.placing?.award &&
        link(t("championship.certificate"), `/c/${code}/certificates`, { class: "button" }),
      can.includes("withdraw") && withdrawButton("quiet"),
    ];
  }

  return { asksName, form, actions, returnButton, withdrawButton, focus: () => field.value || field.focus() };
}
