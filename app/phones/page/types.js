// The shapes that the laptop sends. ViewJson.cpp and PageFeed.cpp write them.

/** @typedef {[set: number, row: number, position: number]} Box */
/** @typedef {{id: string, name: string}} Option */
/** @typedef {Option & {isBattery: boolean}} UnitOption */
/** @typedef {{do: string} & Record<string, unknown>} Action */

/**
 * @typedef {object} Unit
 * @property {string} name
 * @property {string} side
 * @property {string} player
 * @property {"steady" | "falling-back" | "destroyed" | "waiting"} status
 * @property {string} state
 * @property {string} facts
 * @property {string} strength
 * @property {string} [notes]
 * @property {string[]} [sheet] Each Set from its top row down, such as "o/xo/xxo".
 * @property {[living: number, full: number]} [figures]
 * @property {number} [figuresPerStand]
 * @property {string[]} [verbs]
 * @property {Track[]} [tracks]
 * @property {Marker[]} [markers]
 * @property {string[]} [conditions] The states that it has reached, and the markers that it bears.
 * @property {string} [note]
 */

/**
 * @typedef {object} Troop
 * @property {string} name
 * @property {string} command
 * @property {string} [chain] Its formations and its commander.
 * @property {number} [officers]
 * @property {boolean} [moved]
 * @property {Marker[]} [markers]
 */

/** @typedef {Option & {heldBy: string}} Objective */
/** @typedef {{paragraphs: string[], own: string, map?: string}} Briefing The map is in base64. */
/** @typedef {Option & {isSet: boolean}} Marker */
/** @typedef {[boxesThatATapMarks: number, value: string, state: string]} TrackBox */
/** @typedef {Option & {text: string, marked: number, boxes: TrackBox[]}} Track */
/** @typedef {Option & {colour: string, ink: string, troops: {id: string, units: string[]}[]}} Army */

/**
 * @typedef {object} Side
 * @property {string} [tally]
 * @property {string} [strength]
 * @property {number} [reserve]
 * @property {boolean} [mayRally]
 * @property {boolean} [mayMove]
 * @property {boolean} ownDice
 * @property {boolean} ownChoices
 */

/**
 * @typedef {object} SetUp
 * @property {Army[]} sides
 * @property {Record<string, string>} verbs
 * @property {string[]} bands
 * @property {boolean} isStaged
 * @property {boolean} hidesSheets
 * @property {Option[]} fireModifiers
 * @property {Option[]} meleeModifiers
 */

/**
 * @typedef {object} Row
 * @property {{who: string}} question
 * @property {"test" | "percentage" | "average" | "box" | "officer"} kind
 * @property {"asked" | "answered" | "settled" | "ahead" | "later"} state
 * @property {string} side
 * @property {string} label
 * @property {string} needs
 * @property {string} value
 * @property {string} [help]
 * @property {"passed" | "failed"} [verdict]
 * @property {string[]} [sheet]
 * @property {Box} [box]
 * @property {Box[][]} [offered] For each box on offer, itself and then the others that it would cross.
 * @property {Option[]} [sources]
 */

/**
 * @typedef {object} Exchange
 * @property {string} title
 * @property {string} shortTitle
 * @property {string} waitsFor
 * @property {string[]} notices
 * @property {number} seat
 * @property {Row[]} rows
 * @property {string} [asks]
 * @property {string[]} [units]
 */

/** @typedef {{title: string, detail: string, hasResult: boolean, exchange?: number}} LogLine */

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {boolean} partial
 * @property {string} version
 * @property {{battle: SetUp, objectives?: Objective[]}} setUp
 * @property {{bound: number, side: string, result: string, why: string}} turn
 * @property {Record<string, Side>} sides
 * @property {Record<string, Troop>} troops
 * @property {Record<string, Unit>} units
 * @property {number[]} open
 * @property {Record<string, Exchange>} exchanges
 * @property {number} logLength
 * @property {Record<string, LogLine>} log
 */

/** @typedef {{seat: number, name: string, side: string}} Seat A watcher's side is empty. */
/** @typedef {{label: string, value: string, isTotal: boolean}} SumLine */
/** @typedef {{ok: boolean, cause?: string, odds?: string[], warnings?: string[], sums?: SumLine[]}} Preview */
/** @typedef {{question: string, rows: string[][], warnings: string[]}} Tally */

/**
 * @typedef {object} Result
 * @property {string} action
 * @property {string} outcome
 * @property {string[]} instructions
 * @property {{text: string, sheet: string[], crossed: Box[]}[]} harms
 * @property {SumLine[]} sums
 * @property {boolean} isMyLast
 */

/**
 * @typedef {object} Choices
 * @property {UnitOption[]} attackerSupport
 * @property {UnitOption[]} defenderSupport
 * @property {UnitOption[]} fireFrom
 * @property {Option[]} postures
 * @property {Option[]} ownPostures
 * @property {Option[]} percentages
 * @property {string} posture
 * @property {string} ownPosture
 * @property {string} ammo
 * @property {string} range
 * @property {string} rangeUnit
 * @property {number} [firers]
 */

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {string} [cause]
 * @property {string} [error]
 * @property {string} [token]
 * @property {boolean} [done]
 * @property {number} [exchange]
 * @property {number} [number]
 * @property {boolean} [hasResult]
 */

/** @typedef {{view: View, seat: Seat}} Table What every screen of a battle is drawn from. */

export {};
