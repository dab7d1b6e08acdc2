// The choice between the 40 cards and the 52, where no table's options make it. It is remembered.

import { chips } from "../lib/form.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/texts.js";

export const chosenDeck = () => (recall("own.deck") === "courts" ? "courts" : "plain");

/** @param {() => unknown} onChange */
export const deckChips = (onChange) =>
  chips(
    t("lobby.deck"),
    ["plain", "courts"].map((deck) => [deck, t(`lobby.deck_${deck}`), t(`lobby.deck_${deck}_note`)]),
    chosenDeck(),
    (deck) => {
      remember("own.deck", deck);
      onChange();
    },
  );
