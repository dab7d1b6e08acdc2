// The parts of a table that no race needs, such as the story of a game. Each is fetched when first wanted.

import { load } from "../lib/needs.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Room} from "./room.js" */
/** @import {Scene} from "./scene.js" */
/** @typedef {{show(scene: Scene): void, view(scene: Scene): Child, destroy(): void}} Extra */

/**
 * @param {Room} room
 * @param {(scene: Scene) => boolean} isWanted
 * @param {() => Promise<{needs: import("../lib/needs.js").Needs, create(room: Room): Extra}>} importPart
 * @returns {Extra}
 */
export function whenWanted(room, isWanted, importPart) {
  /** @type {Extra | null} */
  let part = null;
  /** @type {Scene[] | null} What it has missed on its way here. */
  let missed = null;

  async function arrive() {
    const { needs, create } = await importPart();
    await load(needs);
    if (!missed) return;
    part = create(room);
    for (const scene of missed) part.show(scene);
    room.redraw();
  }

  return {
    show(scene) {
      if (part) return part.show(scene);
      if (!isWanted(scene)) return;
      // The game is whole without it.
      if (!missed) arrive().catch(() => {});
      missed = [missed?.[0] ?? scene, scene];
    },
    view: (scene) => part?.view(scene),
    destroy() {
      missed = null;
      part?.destroy();
    },
  };
}

/** @param {Room} room */
export function createExtras(room) {
  const story = whenWanted(
    room,
    ({ game }) => game.phase === "over",
    () => import("./story.js"),
  );
  const reactions = whenWanted(
    room,
    ({ table }) => table.company,
    () => import("./reactions.js"),
  );
  return {
    story: story.view,
    reactions: reactions.view,
    /** @param {Scene} scene */
    show(scene) {
      story.show(scene);
      reactions.show(scene);
    },
    destroy() {
      story.destroy();
      reactions.destroy();
    },
  };
}

/** @typedef {ReturnType<typeof createExtras>} Extras */
