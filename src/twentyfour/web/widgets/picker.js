// A name and a face in one tap: whoever types no name is called after the face.

import { toast } from "../lib/announce.js";
import { call, explain } from "../lib/app.js";
import { LONGEST_NAME } from "../lib/constants.js";
import { button, fieldOf, h } from "../lib/dom.js";
import { keepPlayer, onDevice } from "../lib/player.js";
import { t } from "../lib/texts.js";
import { FACES, face } from "./faces.js";

/** @import {Player} from "../lib/player.js" */

// One at a time, so that the last tap is the one that stays.
let saving = Promise.resolve();

/**
 * @param {Player} player
 * @param {(player: Player) => void} onSaved
 */
export function picker(player, onSaved) {
  /** @type {(event: Event, look: string) => void} */
  function save(event, look) {
    const typed = fieldOf(event).closest(".picker")?.querySelector("input")?.value.trim();
    const isOwn = typed && !(player.face && typed === t(`people.face_${player.face}`));
    const body = /** @type {import("../lib/wire.js").Description} */ ({
      name: isOwn ? typed : t(`people.face_${look}`),
      face: look,
    });
    saving = saving.then(async () => {
      const isTwin = (/** @type {Player} */ other) =>
        other.token !== player.token && other.name === body.name && other.face === look;
      if (onDevice().some(isTwin)) return void toast(t("people.taken"));
      try {
        const saved = { token: player.token, ...(await call("save_profile", { body }, player.token)) };
        keepPlayer(saved);
        onSaved(saved);
      } catch (error) {
        toast(explain(error));
      }
    });
  }
  const name = h("input", {
    key: player.token,
    value: player.name || undefined,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    enterkeyhint: "done",
    onchange: (event) => player.face && save(event, player.face),
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || event.isComposing || player.face) return;
      // A face is still wanted, and the keyboard may be covering them.
      event.preventDefault();
      fieldOf(event).closest(".picker")?.querySelector("button")?.focus();
    },
  });
  const faces = FACES.map((look) =>
    button(face(look), (event) => save(event, look), {
      "aria-label": t(`people.face_${look}`),
      "aria-pressed": look === player.face,
    }),
  );
  return h(
    "div",
    { class: "picker stack" },
    h("label", { class: "field" }, t("people.name"), name),
    h("fieldset", {}, h("legend", {}, t("people.pick_face")), h("div", { class: "picker-faces" }, faces)),
  );
}
