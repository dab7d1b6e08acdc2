// The lower half of the game's menu: who is at the table, and how others get there.

import { createInvitation } from "./invitation.js";
import { people } from "./people.js";

export const needs = { styles: ["table/invitation", "table/people"], texts: ["lobby"] };

/**
 * @param {import("./room.js").Room} room
 * @returns {import("./extras.js").Extra}
 */
export function create(room) {
  const invitation = createInvitation(room);
  return {
    show() {},
    view: (scene) => [people(room, scene), invitation.view(scene)],
    destroy: invitation.destroy,
  };
}
