// What anyone but the organiser can do: enter, look on, leave, and afterwards practise.

import { call } from "../lib/app.js";
import { LONGEST_NAME } from "../lib/constants.js";
import { closeDialogs, confirmed } from "../lib/dialog.js";
import { button, element, h } from "../lib/dom.js";
import { link, replacePlace } from "../lib/navigation.js";
import { current } from "../lib/player.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";
import { titleOf } from "./wording.js";

/**
 * @param {import("./venue.js").Venue} venue
 * @param {boolean} onlooker whether the reader has chosen just to watch
 */
export function createEntrant({ code, news, act, redraw }, onlooker) {
  const field = element(
    h("input", { maxlength: LONGEST_NAME, autocomplete: "nickname", enterkeyhint: "go" }),
  );
  field.value = recall("name") ?? current().name;

  const asksName = () => !news().you && news().can.includes("enter") && !onlooker;

  /** @param {boolean} on */
  function lookOn(on) {
    onlooker = on;
    replacePlace(`/c/${code}${on ? "?watch" : ""}`);
    redraw();
  }

  /** @param {Event} event */
  function enter(event) {
    event.preventDefault();
    remember("name", field.value.trim() || null);
    act(call("enter_championship", { code, body: { name: field.value } }));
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
      h("button", { class: "primary big" }, t("championship.enter")),
      button(t("championship.just_watch"), () => lookOn(true), { class: "quiet" }),
    );

  /** @param {string} look */
  const withdrawButton = (look) => button(t("championship.withdraw"), withdraw, { class: look });

  function actions() {
    const { you, can, state } = news();
    const idle = you && !you.contending && state !== "asking";
    return [
      can.includes("enter") &&
        button(t("championship.enter"), you ? enter : () => lookOn(false), { class: "primary" }),
      idle && link(t("championship.practise"), "/practice", { class: "button" }),
      you?.placing?.award &&
        link(t("championship.certificate"), `/c/${code}/certificates`, { class: "button" }),
      can.includes("withdraw") && withdrawButton("quiet"),
    ];
  }

  return { asksName, form, actions, withdrawButton, focus: () => field.value || field.focus() };
}
