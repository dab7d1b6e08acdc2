// The host's choices for the next game: format, cards, clocks, house rules and dealer.

import { h } from "../lib/dom.js";
import { chips, fold, keyed, settling, tableSwitch, toggle, write } from "../lib/form.js";
import { displayName, t } from "../lib/texts.js";
import { HOUSE_RULES, playerRange } from "./formats.js";
import { createHands } from "./hands.js";

/** @import {Member, Options, Room, Update} from "../lib/wire.js" */
/** @import {Format} from "./formats.js" */
/** @typedef {(change: Options) => void} Change */

/**
 * @param {Room} room
 * @param {Format[]} formats
 */
export function createSettings(room, formats) {
  /** @type {Options} */
  let options;
  let kind = "";
  const agreed = settling(draw, (wanted) => room.act({ type: "configure", options: wanted }));
  /** @type {Change} */
  const change = (changed) => agreed.change({ ...options, ...changed });

  const format = chips(
    t("lobby.format"),
    [
      ["auto", t("lobby.auto"), t("lobby.auto_note")],
      ...formats.map(
        (one) =>
          /** @type {[string, string, string]} */ ([
            one.name,
            t(`formats.${one.name}_name`),
            playerRange(one),
          ]),
      ),
    ],
    (name) => change({ format: name }),
  );
  const slow = createSlow(room);
  const hands = createHands(change);
  const ranking = tableSwitch(room, "hide_ranking", t("lobby.hide_ranking"), t("lobby.hide_ranking_about"));
  const folds = [
    createCards(change, hands),
    createClocks(change, slow.el),
    createHouseRules(change),
    createDealer(change),
  ];

  /** @param {Options} shown */
  function draw(shown) {
    options = shown;
    format.show(options.format);
    for (const one of folds) one.show(options, kind);
  }

  return {
    picker: format.el,
    handsAgreed: hands.agreed,
    el: h("div", { class: "lobby-settings" }, ranking.el, ...folds.map((one) => one.el)),
    /**
     * @param {Update} update
     * @param {string} nextKind
     */
    show({ table }, nextKind) {
      kind = nextKind;
      agreed.show(table.options);
      slow.el.hidden = kind === "work";
      slow.show(table.members, table.slow);
      ranking.el.hidden = kind === "piles";
      ranking.show(table.ranking_hidden);
    },
  };
}

/**
 * Chips for an option whose values have the texts `lobby.<option>_<value>`.
 * @param {string} option
 * @param {string[]} values
 * @param {Change} change
 */
function optionChips(option, values, change) {
  return chips(
    t(`lobby.${option}`),
    values.map((value) => [value, t(`lobby.${option}_${value}`), t(`lobby.${option}_${value}_note`)]),
    (value) => change({ [option]: value }),
  );
}

/**
 * @param {Change} change
 * @param {ReturnType<typeof createHands>} hands
 */
function createCards(change, hands) {
  const deck = optionChips("deck", ["plain", "courts", "courts10"], change);
  const { el, state } = fold(t("lobby.cards"), hands.el, deck.el);
  return {
    el,
    /** @type {(options: Options, kind: string) => void} */
    show(options, kind) {
      const chosen = kind !== "piles" && options.hands;
      hands.el.hidden = kind === "piles";
      hands.show(chosen || null);
      deck.el.hidden = Boolean(chosen);
      deck.show(options.deck);
      const count = chosen && (chosen.own?.length || chosen.count);
      write(state, chosen ? t("lobby.hands_chosen", { count }) : t(`lobby.deck_${options.deck}`));
    },
  };
}

/**
 * @param {Change} change
 * @param {HTMLElement} slow
 */
function createClocks(change, slow) {
  const pace = optionChips("clocks", ["standard", "relaxed"], change);
  const untimed = toggle(t("lobby.untimed"), t("lobby.untimed_about"), (on) => change({ untimed: on }));
  const { el, state } = fold(t("lobby.time"), untimed.el, pace.el, slow);
  return {
    el,
    /** @type {(options: Options, kind: string) => void} */
    show(options, kind) {
      pace.show(options.clocks);
      untimed.el.hidden = kind !== "work";
      untimed.show(options.untimed);
      write(
        state,
        t(kind === "work" && options.untimed ? "lobby.untimed" : `lobby.clocks_${options.clocks}`),
      );
    },
  };
}

/** @param {Room} room */
function createSlow(room) {
  const select = h("select", {}, h("option", { value: "" }, t("lobby.nobody")));
  const showChoices = keyed(select, (/** @type {Member} */ { id }) => {
    const el = h("option", { value: id });
    return { el, show: (member) => write(el, displayName(member)) };
  });
  const value = settling(
    (/** @type {number | null} */ member) => {
      // Setting it afresh would close the list under a finger.
      if (select.value !== String(member ?? "")) select.value = String(member ?? "");
    },
    (member) => room.act({ type: "slow", member }),
  );
  select.addEventListener("change", () => value.change(Number(select.value) || null));
  return {
    el: h("label", { class: "field" }, t("lobby.slow"), select),
    /** @type {(members: Member[], slow: number | null) => void} */
    show(members, slow) {
      showChoices(members.filter((member) => !member.bot && !member.watching));
      value.show(slow);
    },
  };
}

/** @param {Change} change */
function createHouseRules(change) {
  const rules = Object.entries(HOUSE_RULES).map(([name, kinds]) => ({
    name,
    kinds,
    ...toggle(t(`lobby.${name}`), t(`lobby.${name}_about`), (on) => change({ [name]: on })),
  }));
  const { el, state } = fold(t("lobby.house_rules"), ...rules.map((rule) => rule.el));
  return {
    el,
    /** @type {(options: Options, kind: string) => void} */
    show(options, kind) {
      for (const rule of rules) {
        // The form for choosing hands has its own switches for which hands may come up.
        const inForm = !rule.kinds && kind !== "piles" && options.hands && !options[rule.name];
        rule.el.hidden = Boolean(inForm) || rule.kinds?.includes(kind) === false;
        rule.show(options[rule.name]);
      }
      const offered = rules.filter((rule) => !rule.el.hidden);
      const names = offered.filter((rule) => options[rule.name]).map((rule) => t(`lobby.${rule.name}`));
      el.hidden = !offered.length;
      write(state, names.join(" · ") || t("lobby.none"));
    },
  };
}

/** @param {Change} change */
function createDealer(change) {
  const how = optionChips("dealer", ["wish", "lot"], change);
  const { el, state } = fold(t("lobby.dealing"), how.el);
  return {
    el,
    /** @param {Options} options */
    show(options) {
      how.show(options.dealer);
      write(state, t(`lobby.dealer_${options.dealer}`));
    },
  };
}
