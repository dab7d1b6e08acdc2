// The organiser's list of entrants: admitting, removing, correcting a name and giving a place back.

import { LONGEST_NAME } from "../lib/constants.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, element, h } from "../lib/dom.js";
import { select } from "../lib/form.js";
import { displayName, t } from "../lib/texts.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Bulletin, Competitor, Contestant, Operations} from "../lib/wire.js" */

// More buttons than these would push the standings off the wall.
const MOST_OFFERS = 2;

/**
 * @param {() => Bulletin} news
 * @param {(body: Operations["direct_championship"]["params"]["body"]) => unknown} order
 */
export function createEntrants(news, order) {
  /** @type {(one: Competitor, type: string) => string} */
  const label = (one, type) => t(`championship.${type}_one`, { name: displayName(one) });

  /** @type {(one: Contestant, type: "admit" | "remove") => Child} */
  function orderButton(one, type) {
    const press = async () => {
      const sure = type === "admit" || (await confirmed(`${label(one, type)}?`, t("championship.remove")));
      if (sure) order({ type, entrant: one.id });
    };
    const attributes = { key: type, "aria-label": label(one, type) };
    return news().can.includes(type) && button(t(`championship.${type}`), press, attributes);
  }

  /** @type {(one: Competitor, newcomer: Competitor) => Promise<void>} */
  async function giveBack(one, newcomer) {
    const names = { name: displayName(one), newcomer: displayName(newcomer) };
    if (await confirmed(t("championship.sure_give", names), t("championship.give")))
      order({ type: "give_place", entrant: one.id, to: newcomer.id });
  }

  /** @param {Contestant} one */
  function edit(one) {
    const field = element(h("input", { maxlength: LONGEST_NAME, required: true, autocomplete: "off" }));
    field.value = one.name;
    let picked = -1;
    /** @param {Event} event */
    function rename(event) {
      event.preventDefault();
      dialog.close();
      order({ type: "rename", entrant: one.id, name: field.value });
    }
    function devices() {
      const others = news().newcomers.filter(({ id }) => id !== one.id);
      const chosen = () => others.find(({ id }) => id === picked) ?? others[0];
      /** @type {[number, string][]} */
      const options = others.map((other) => [other.id, displayName(other)]);
      const give = () => {
        dialog.close();
        giveBack(one, chosen());
      };
      return (
        others.length > 0 && [
          select(t("championship.new_device"), options, chosen().id, (id) => {
            picked = Number(id);
          }),
          button(t("championship.give"), give),
        ]
      );
    }
    const dialog = openDialog(displayName(one), () => [
      h(
        "form",
        { class: "stack", onsubmit: rename },
        h("label", { class: "field" }, t("championship.name"), field),
        h("button", { class: "primary" }, t("championship.rename")),
      ),
      h("p", {}, t("championship.give_about")),
      devices(),
    ]);
  }

  /** @param {Contestant} one */
  const row = (one) =>
    h(
      "li",
      { key: one.id },
      one.placing && h("b", {}, one.placing.place),
      h(
        "span",
        {},
        displayName(one),
        " ",
        one.remark && h("small", { class: "badge" }, t(`championship.status_${one.remark}`)),
      ),
      !["in", "invited"].includes(one.status) && orderButton(one, "admit"),
      button(t("championship.edit"), () => edit(one), { key: "edit", "aria-label": label(one, "edit") }),
      one.status !== "removed" && orderButton(one, "remove"),
    );

  /** The buttons for those who are waiting on the organiser just now. */
  function offers() {
    const { standings, returning } = news();
    const places = returning.map(([one, newcomer]) =>
      button(label(one, "give"), () => giveBack(one, newcomer), {
        key: `give ${newcomer.id}`,
        class: "primary",
      }),
    );
    const asking = standings.filter(({ remark }) => remark === "asking");
    const admissions = asking.map((one) =>
      button(label(one, "admit"), () => order({ type: "admit", entrant: one.id }), {
        key: `admit ${one.id}`,
        class: "primary",
      }),
    );
    return [...places, ...admissions].slice(0, MOST_OFFERS);
  }

  return { row, offers };
}
