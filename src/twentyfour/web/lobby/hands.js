// The teacher's choice of hands in place of a deck.

import { h } from "../lib/dom.js";
import { toggle } from "../lib/form.js";
import { t } from "../lib/texts.js";
import { choiceForm } from "../widgets/choice.js";

/** @import {HandChoiceSent, OptionsSent} from "../lib/wire.js" */

/** @param {(change: OptionsSent) => void} change */
export function createHands(change) {
  /** @type {HandChoiceSent} Kept while it is switched off, so that a pasted list is still there afterwards. */
  let choice = { count: 10 };
  /** @type {HTMLElement | undefined} Made when it is first wanted. */
  let form;
  // The form checks each edit with the server. This is its verdict on the last one.
  let usable = Promise.resolve(true);
  /** @type {((fits: boolean) => void) | null} */
  let decide = null;

  function onEdit() {
    if (decide) return;
    usable = new Promise((resolve) => {
      decide = resolve;
    });
  }

  /** @param {HandChoiceSent} [hands] none if the form's choice cannot be used */
  function checked(hands) {
    choice = hands ?? choice;
    if (hands && form?.isConnected) change({ hands });
    decide?.(Boolean(hands));
    [usable, decide] = [Promise.resolve(Boolean(hands)), null];
  }

  return {
    /** @param {HandChoiceSent | null} hands */
    view(hands) {
      choice = hands ?? choice;
      if (hands) form ??= choiceForm(choice, checked, checked);
      return h(
        "div",
        { class: "stack" },
        toggle(t("lobby.hands"), t("lobby.hands_about"), Boolean(hands), (on) =>
          change({ hands: on ? choice : null }),
        ),
        hands && h("div", { tabindex: -1, oninput: onEdit }, form),
      );
    },
    /** Whether the table has what the form shows. If not, the form is brought into sight. */
    async agreed() {
      if (!form?.isConnected || (await usable)) return true;
      form.closest("details")?.setAttribute("open", "");
      form.parentElement?.focus();
      return false;
    },
  };
}

/** @typedef {ReturnType<typeof createHands>} Hands */
