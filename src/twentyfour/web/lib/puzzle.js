// What is asked of a hand: the target, the number of cards, and the signs that may be used.

/** @type {import("./wire.js").Puzzle} */
export const STANDARD_PUZZLE = [24, 4, "+-*/"];

/** @param {import("./wire.js").Puzzle} puzzle */
export const isStandardPuzzle = (puzzle) => String(puzzle) === String(STANDARD_PUZZLE);
