// The types of tables/wire.py and rules/view.py. A field marked optional is left out when it has its default.

/**
 * @typedef {[key: string, params: Record<string, any>]} Phrase
 * @typedef {[left: number, op: string, right: number]} Tap
 * @typedef {{card: string, value: number, owner: number | null}} Face
 * @typedef {Record<string, any>} Options
 * @typedef {{type: string} & Record<string, unknown>} Request
 * @typedef {{reason: string, why: Phrase}} Refusal
 */

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} [name]
 * @property {number} [twin]
 * @property {string} [bot]
 * @property {number} [guest_of]
 * @property {boolean} [watching]
 * @property {boolean} [away]
 * @property {boolean} [stand_in]
 * @property {boolean} [gone]
 */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {Options} options
 * @property {Member[]} members
 * @property {number | null} host
 * @property {number | null} dealer
 * @property {number | null} slow
 * @property {boolean} locked
 * @property {string | null} format
 * @property {Phrase | null} problem
 * @property {number} game_number
 * @property {number[]} seats
 * @property {boolean} paused
 * @property {boolean} ranking_hidden
 * @property {number[]} waiting_for
 */

/**
 * @typedef {Partial<Record<"cards" | "pile" | "points" | "found", number>
 *   & Record<"done" | "waiting" | "out" | "choosing" | "slow" | "away", boolean>>} Player
 * @typedef {{seat: number, reason: string, correct: boolean, why: Phrase, text: string, ms: number,
 *   index: number | null}} Attempt
 * @typedef {{kind: "right" | "wrong" | "pass" | "worked", cards: Face[], story: Phrase[], seat: number | null,
 *   answer: string, answers: {answer: string, finders: number}[]}} Outcome
 */

/**
 * @typedef {object} Game
 * @property {{format: string} & Record<string, any>} rules
 * @property {"piles" | "slaps" | "work"} kind
 * @property {"result" | "race" | "follow" | "choose" | "answer" | "work" | "over"} phase
 * @property {number} layout_number
 * @property {number | null} layouts
 * @property {number} race
 * @property {Face[]} cards
 * @property {Player[]} players
 * @property {number | null} dealer
 * @property {[seat: number, ms: number][]} slaps
 * @property {number | null} margin
 * @property {number | null} answering
 * @property {Tap[]} taps
 * @property {number | null} answer_count
 * @property {Outcome | null} outcome
 * @property {number[]} winners
 */

/**
 * @typedef {{seat: number, can: string[], choices: number[], points: number, found: string[],
 *   tried: Attempt | null}} Own
 * @typedef {{kind: string, seat: number | null, total_ms: number, left_ms: number, running: boolean}} Clock
 * @typedef {{kind: "dealt" | "slapped" | "called" | "right" | "wrong" | "pass" | "worked" | "moved" | "over",
 *   seat: number | null, source: number | string | null, target: number | string | null, count: number}} GameEvent
 */

/**
 * @typedef {object} Update
 * @property {number} n
 * @property {Table} table
 * @property {Game | null} game
 * @property {Clock[]} clocks
 * @property {GameEvent[]} events
 * @property {number} race_ms
 * @property {{member: number, can: string[], seats: Own[]}} you
 * @property {string[]} done
 */

/**
 * What the lobby, the projector and the board are given, and what each gives back.
 * @typedef {object} Room
 * @property {string} code
 * @property {(request: Request) => Promise<Refusal | null>} send adds the id, and resolves when answered
 * @property {(request: Request) => Promise<boolean>} act the same, but shows a refusal; true if it was done
 *
 * @typedef {{show(update: Update): void, destroy(): void}} RoomView
 */

export {};
