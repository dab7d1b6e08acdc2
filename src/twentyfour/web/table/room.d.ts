// What room/room.js gives to the lobby, the projector and the board, and what they give back.

import type { Passing, Refusal, Request } from "../lib/connection.js";
import type { Child } from "../lib/dom.js";
import type { Update } from "../lib/wire.js";

export type Room = {
  code: string;
  /** Adds the id, and resolves when answered. */
  send(request: Request): Promise<Refusal | null>;
  /** The same, but shows a refusal. True if it was done. */
  act(request: Request): Promise<boolean>;
  tell(message: Passing): void;
  /** Oldest first, so that a control can show what has been asked for. */
  unanswered(): Request[];
  /** For the host, if a newcomer may be a missing player. */
  seatOffer(): Child;
  frame?: Frame;
  /** Draws the view and its dialogs, after a change that is no update. */
  redraw(): void;
};

/**
 * From the page around a table that has no host: which view to show, and what stands in for the format's name
 * and for the table's commands.
 */
export type Frame = { view: string; title: string; controls(): Child; onEnd(reason: string): void };

/** `show` takes in an update, with its sounds and words; `draw` only draws the last again. */
export type RoomView = { show(update: Update): void; draw(): void; destroy(): void };
