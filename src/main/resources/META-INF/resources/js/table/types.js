// The shapes that the table's modules share. Players, hands and games are named by their ids.

/** @typedef {'east' | 'south' | 'west' | 'north'} Wind */
/** @typedef {Record<string, number>} Points what each player gains or loses */
/** @typedef {Record<string, string>} Names */
/** @typedef {{ number: number, roundWind: Wind, dealer: string }} Deal */
/** @typedef {import('../pad/state.js').Claim['hand']} Tiles */

/**
 * What a winner claims: a count, called patterns, or tiles with any house patterns.
 * @typedef {object} Claim
 * @property {number} [faan]
 * @property {string[]} [called]
 * @property {Tiles} [hand]
 * @property {boolean} [robbedKong]
 * @property {string} [liable]
 */

/** @typedef {Claim & { winner: string }} Win */

/**
 * How a hand ended, as the API writes it. A single win's fields stand beside the others.
 * @typedef {Partial<Win> & {
 *   type: 'win' | 'multiple-win' | 'draw' | 'false-win',
 *   wins?: Win[],
 *   discarder?: string,
 *   selfDraw?: boolean,
 *   offender?: string,
 *   note?: string,
 * }} Play
 */

/**
 * A hand of the game. Its `seats` start from its dealer. Its `payments` are null while its faan are
 * unknown.
 * @typedef {Play & Deal & {
 *   id: string,
 *   seats: string[],
 *   payments: Points | null,
 *   dealPassed: boolean,
 *   page?: string,
 *   recordedAt?: string,
 *   corrected?: boolean,
 *   unsent?: boolean,
 * }} Hand
 */

/** @typedef {{ id: string, reason: string, points: Points, afterHands: number, unsent?: boolean }} SidePayment */
/** @typedef {{ id: string, name: string, kind: 'each-pays' | 'pays-each' | 'one-pays', points: number }} SideButton */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} competition
 * @property {number} version
 * @property {string[]} seats the chairs, starting from the one that dealt first
 * @property {Points} totals
 * @property {Hand[]} hands
 * @property {Deal | null} next null once the game is over
 * @property {SidePayment[]} [sidePayments]
 * @property {number} [round] in a tournament
 * @property {boolean} [dropIn]
 * @property {boolean} [voided]
 */

/**
 * @typedef {object} Rules
 * @property {number} minimum
 * @property {number} cap
 * @property {number} winds
 * @property {'on-win' | 'on-win-or-draw' | 'never' | 'winner-deals'} dealerStays
 * @property {{ to: 'players' | 'club' }} falseWin
 * @property {boolean} [liableOnDiscard]
 * @property {boolean} [multipleWinners]
 * @property {boolean} [robbedKongPaysSelfDraw]
 */

/**
 * A pattern that can be called under the rules.
 * @typedef {object} Call
 * @property {string} id
 * @property {string} name
 * @property {string} chinese
 * @property {number | 'limit'} faan
 * @property {number} most
 * @property {boolean} usual
 * @property {boolean} house
 * @property {boolean} [selfDraw] whether it needs a self-draw or a discard; absent if either will do
 */

/** @typedef {Record<'selfDraw' | 'discarder' | 'others' | 'robbed' | 'robbedOthers', number>} Price */

/**
 * The server's answer to `GET games/{id}/table`.
 * @typedef {object} View
 * @property {number} seq
 * @property {Game} game
 * @property {Names} names
 * @property {Rules & import('../pad/offers.js').PadRules} rules
 * @property {Price[]} prices for each faan
 * @property {number} falseWin
 * @property {Call[]} [calls]
 * @property {SideButton[]} [sideButtons]
 * @property {{ id: string, by?: string }} [lastHand]
 * @property {object} [timer]
 */

/** @typedef {{ id: string, name: string, waiting: boolean }} BenchPlayer somebody free to sit down */
/** @typedef {{ code: string, status?: number, detail?: string, game?: Game }} Problem */

/**
 * The fields of a request that the page reads again.
 * @typedef {Partial<Play> & Partial<Deal> & {
 *   version?: number,
 *   reason?: string,
 *   void?: boolean,
 *   restore?: boolean,
 *   replacement?: Play,
 *   leaving?: string,
 *   taking?: string,
 *   points?: Points,
 *   name?: string,
 * }} Body
 */

/**
 * A write that waits in the outbox.
 * @typedef {object} Entry
 * @property {string} key its idempotency key, which also stands for the id of what it will create
 * @property {number} order
 * @property {string} game
 * @property {string} path
 * @property {Body} body
 * @property {Play & Partial<Hand>} [hand] the hand that it logs, undoes or puts back
 * @property {SidePayment} [side] the side payment that it voids
 * @property {number} [chair] the chair that a guest takes
 * @property {number} [version] the game's version when it was entered, if its body names none
 * @property {boolean} [tried] whether it may have reached the server
 * @property {boolean} [failed]
 * @property {boolean} [sent] whether the server has acknowledged it
 * @property {boolean} [recalled] whether it was acknowledged before this page was opened
 * @property {Problem | null} [problem] why it waits for a person
 * @property {string[]} [rivals] other phones' hands, one of which it may repeat
 * @property {number} [seen] how many hands the game had when it was entered
 */

/** @typedef {Omit<Entry, 'key' | 'order' | 'game'>} Write */

/**
 * The older hand that a correction is about, as it stood when the correction began.
 * @typedef {object} Target
 * @property {'replacement' | 'void' | 'insertion'} change
 * @property {number} number
 * @property {Hand} [hand] absent for a forgotten last hand
 */

/**
 * The hand being entered.
 * @typedef {object} Draft
 * @property {'win' | 'draw' | 'false-win' | 'side'} type
 * @property {Win[]} wins
 * @property {number} active the index of the win that the keys apply to
 * @property {number} winners how many wins there are to be
 * @property {string} [discarder]
 * @property {boolean} [selfDraw]
 * @property {string} [offender]
 * @property {string} [note]
 * @property {boolean} [choosingLiable]
 * @property {Claim} [unclaimed] a claim whose winner was taken off, which stays in sight
 * @property {{ button: SideButton, payer?: string }} [side]
 * @property {{ number: number }} [base] which hand was next at the first tap
 * @property {Target} [editing]
 * @property {string} [fixing] the key of the refused entry that it will replace
 * @property {Hand} [undone] the undone hand that it came from
 */

/**
 * The scorer's answer about called patterns or tiles.
 * @typedef {{ faan?: number, patterns?: { name: string, chinese: string, faan: number }[], refusal?: string }} Quote
 */

/**
 * Everything that the page shows.
 * @typedef {object} State
 * @property {View} view
 * @property {Entry[]} sent acknowledged, but perhaps not yet in the view
 * @property {Entry[]} queue
 * @property {Draft} draft
 * @property {{ hand?: Hand, side?: SidePayment, dropped?: Entry } | null} undone what Redo puts back
 * @property {string[]} ownHands the latest hands that this phone logged
 * @property {Record<string, Quote>} quotes by question
 * @property {{ message: string, number?: number } | null} news
 * @property {'up' | 'down' | 'shut-out'} connection
 * @property {BenchPlayer[]} bench
 * @property {boolean} windsWanted in a drop-in game
 */

/**
 * What a pure step needs from outside.
 * @typedef {object} Context
 * @property {string} key a new idempotency key
 * @property {number} now the server's time, in milliseconds
 * @property {{ undo: string, redo: string }} reasons in the page's language
 */

export {};
