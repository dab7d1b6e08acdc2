// The teacher's choice of hands in place of a deck. Its form is fetched only if it is wanted.

import { reloadIfStale } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { t } from "../lib/texts.js";

/** @import {Options} from "../lib/wire.js" */

/** @param {(change: Options) => void} change */
export function createHands(change) {
  /** @type {Options} Kept while it is switched off, so that a pasted list is still there afterwards. */
  let choice = { count: 10 };
  let asked = false;
  // The form checks each edit with the server. This is its verdict on the last one.
  let usable = Promise.resolve(true);
  /** @type {((fits: boolean) => void) | null} */
  let decide = null;
  const form = h("div", { tabindex: -1 });
  form.addEventListener("input", () => {
    if (decide) return;
    usable = new Promise((resolve) => {
      decide = resolve;
    });
  });
  const wanted = toggle(t("lobby.hands"), t("lobby.hands_about"), (on) =>
    change({ hands: on ? choice : null }),
  );

  /** @param {Options} [hands] none if the form's choice cannot be used */
  function checked(hands) {
    choice = hands ?? choice;
    if (hands && !form.hidden) change({ hands });
    decide?.(Boolean(hands));
    [usable, decide] = [Promise.resolve(Boolean(hands)), null];
  }

  async function addForm() {
    asked = true;
    try {
      const { choiceForm } = await import("../learn/choice.js");
      fill(form, choiceForm(choice, checked, checked));
    } catch {
      if (!(await reloadIfStale())) fill(form, h("p", { class: "bad" }, t("page.failed")));
    }
  }

  return {
    el: h("div", { class: "stack" }, wanted.el, form),
    /** @param {Options | null} hands */
    show(hands) {
      choice = hands ?? choice;
      wanted.show(Boolean(hands));
      form.hidden = !hands;
      if (hands && !asked) addForm();
    },
    /** Whether the table has what the form shows. If not, the form is brought into sight. */
    async agreed() {
      if (form.hidden || (await usable)) return true;
      form.closest("details")?.setAttribute("open", "");
      form.focus();
      return false;
    },
  };
}
