// What is asked of a hand: the target, the number of cards, and the signs that may be used.

import { STANDARD_PUZZLE } from "./constants.js";

/** @type {Record<string, string>} Each sign, in order, with the name of its text. */
export const OPERATORS = { "+": "plus", "-": "minus", "*": "times", "/": "divide" };

/** @param {import("./wire.js").Puzzle} puzzle */
export const isStandardPuzzle = (puzzle) => String(puzzle) === String(STANDARD_PUZZLE);
