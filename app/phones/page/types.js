// The shapes that the laptop sends. ViewJson.cpp and PageFeed.cpp write them.

/** @typedef {[set: number, row: number, position: number]} Box */
/** @typedef {{id: string, name: string}} Option */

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
 * @property {string[]} [orders] The ids of those that it can be given now.
 * @property {boolean} [hasActed]
 * @property {Track[]} [tracks]
 * @property {Counter[]} [counters]
 * @property {string[][]} [weapons] A table, whose first row holds the headings.
 * @property {[name: string, text: string][]} [abilities]
 * @property {Marker[]} [markers]
 * @property {string[]} [conditions] The states that it has reached, and the markers that it bears.
 * @property {string} [note]
 */

/**
 * @typedef {object} Troop
 * @property {string} name
 * @property {string} command
 * @property {string} [chain] Its formations and its commander.
 * @property {Counter[]} [counters]
 * @property {number} [officers]
 * @property {boolean} [moved]
 * @property {Marker[]} [markers]
 */

/** @typedef {Option & {heldBy: string}} Objective */
/** @typedef {{paragraphs: string[], own: string, map?: string}} Briefing The map is in base64. */
/** @typedef {Option & {isSet: boolean}} Marker */
/** @typedef {[markedAfterATap: number, value: string, state: string]} TrackBox */
/** @typedef {Option & {text: string, marked: number, groups: number[], boxes: TrackBox[]}} Track */
/** @typedef {Option & {value: number, least: number, most: number}} Counter */
/** @typedef {{kind: "heading" | "subheading" | "paragraph" | "item" | "table", text: string, rows: string[][]}} ReferencePart */
/** @typedef {Option & {colour: string, ink: string, troops: {id: string, units: string[]}[]}} Army */

/**
 * @typedef {object} Side
 * @property {string} [tally]
 * @property {string} [strength]
 * @property {Counter[]} [counters]
 * @property {number} [reserve]
 * @property {boolean} ownDice
 * @property {boolean} ownChoices
 */

/**
 * @typedef {object} SetUp
 * @property {Army[]} sides
 * @property {string} title
 * @property {Order[]} orders
 * @property {string[]} bands
 * @property {boolean} isStaged
 * @property {boolean} hasReference
 * @property {boolean} hidesSheets
 */

/**
 * @typedef {object} Row
 * @property {{who: string}} question
 * @property {"test" | "percentage" | "average" | "box" | "officer" | "handful"} kind
 * @property {"asked" | "answered" | "settled" | "ahead" | "later"} state
 * @property {string} side
 * @property {string} label
 * @property {string} needs
 * @property {string} value
 * @property {number} answer The id of the answer that it has, or 0.
 * @property {string} [help]
 * @property {string} [terms] The sum behind what it needs.
 * @property {string} [outlook] What each total leads to.
 * @property {number} [wholeFrom] A typed number of this or more can take no further digit.
 * @property {"passed" | "failed"} [verdict]
 * @property {string[]} [sheet]
 * @property {Box} [box]
 * @property {Box[][]} [offered] For each box on offer, itself and then the others that it would cross.
 * @property {Option[]} [sources]
 */

/**
 * @typedef {object} Fight
 * @property {string} title
 * @property {string} shortTitle
 * @property {number} number What the players call it. A secret one has 0.
 * @property {string} waitsFor
 * @property {string} asks The side that it waits for, if any.
 * @property {string[]} units
 * @property {string[]} added
 * @property {string[]} notices
 * @property {Row[]} rows
 */

/** @typedef {{id: number, title: string, detail: string, hasResult: boolean}} LogLine */
/** @typedef {Option & {target: "" | "enemy" | "friend", fields: "aiming" | "before" | "either", isByHand: boolean}} Order */
/** @typedef {{name: string, count: string, action: Action}} Step */
/** @typedef {{id: number, title: string, instructions: string[], hasResult: boolean}} News */

/**
 * @typedef {object} Part
 * @property {boolean} owns
 * @property {boolean} isAsked
 * @property {boolean} isInvited He can still add to it.
 * @property {boolean} isOpposed His opponent takes part from his own phone.
 * @property {"never" | "blank" | "always"} stead
 * @property {number} lastAnswer
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} side Empty for a watcher.
 * @property {boolean} playsBoth
 * @property {boolean} isDone
 * @property {number} othersNotDone
 * @property {Step[]} steps
 * @property {News[]} news
 * @property {Record<string, Part>} parts His part in each open fight. `stead` says which of the other side's rows he may answer.
 * @property {LogLine} [undo]
 * @property {LogLine} [redo]
 */

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {boolean} partial
 * @property {string} version
 * @property {number} battle
 * @property {Seat} seat
 * @property {{battle: SetUp, objectives?: Objective[]}} setUp
 * @property {{bound: number, side: string, halfBounds: number, ending: Action, result: string, why: string}} turn
 * @property {Record<string, Side>} sides
 * @property {Record<string, Troop>} troops
 * @property {Record<string, Unit>} units
 * @property {number[]} open
 * @property {Record<string, Fight>} fights
 * @property {number} logLength
 * @property {number[]} latest The ids of the last actions, newest first.
 * @property {Record<string, LogLine>} log
 */

/** @typedef {{label: string, value: string, isTotal: boolean}} SumLine */
/** @typedef {{question: string, rows: string[][], warnings: string[]}} Tally */
/** @typedef {{id: string, caption: string, moment: number, isMine: boolean}} Photograph */
/** @typedef {Record<string, string[]>} Filling */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {"choice" | "several" | "tick" | "button" | "number" | "signed" | "text"} kind
 * @property {string} label
 * @property {string[]} values
 * @property {Option[]} options
 */

/**
 * @typedef {object} Form
 * @property {boolean} ok Where it is not, there is only the cause.
 * @property {string} [cause]
 * @property {string} heading
 * @property {Field[]} fields
 * @property {string} go
 * @property {string} note
 * @property {string[]} warnings
 * @property {string[]} odds
 * @property {SumLine[]} sums
 */

/**
 * @typedef {object} Result
 * @property {boolean} ok Where it is not, there is only the cause.
 * @property {string} [cause]
 * @property {string} action
 * @property {string} outcome
 * @property {string[]} details
 * @property {string[]} instructions
 * @property {{text: string, sheet: string[], crossed: Box[]}[]} harms
 * @property {SumLine[]} sums
 * @property {boolean} hasDice
 */

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {string} [cause]
 * @property {string} [error]
 * @property {string} [token]
 * @property {boolean} [done]
 * @property {number} [exchange] The id of the fight, while it is open.
 * @property {number} [action] The id of the action, once it is finished.
 * @property {boolean} [hasResult]
 */

/**
 * What every screen of a battle is drawn from. `now` gives the view as it has become since.
 * @typedef {{view: View, seat: Seat, now: () => View | undefined}} Table
 */

export {};
