// The writes that the table can make without a network. Each names the version of the game that it
// expects, so the server refuses it if another phone has changed the game.

/** @import { Entry, Game, Hand, Play, Points, SidePayment, Win, Wind, Write } from './types.js' */

/** @typedef {'hand' | 'void' | 'restore' | 'chair' | 'guest' | 'deal' | 'finish' | 'reopen' | 'side' | 'side-void'} Kind */

/** @type {Record<string, Kind>} */
const KIND_BY_PATH_END = {
  hands: 'hand',
  chairs: 'chair',
  guests: 'guest',
  deal: 'deal',
  finish: 'finish',
  reopen: 'reopen',
  'side-payments': 'side',
  void: 'side-void',
};

/**
 * @param {Write} entry
 * @returns {Kind}
 */
export function kindOf({ path, body }) {
  const end = path.replace(/^.*\/|\?.*$/g, '');
  return KIND_BY_PATH_END[end] ?? (body.restore ? 'restore' : 'void');
}

/** @param {Write} entry */
export const versionOf = (entry) => entry.body.version ?? entry.version ?? 0;

/**
 * The id of what an entry created, which its key stood for until now.
 * @param {Entry} entry
 * @param {{ id: string, seats?: string[] }} answer
 */
export const createdId = ({ chair }, { id, seats }) =>
  chair === undefined ? id : (seats?.[chair] ?? id);

/**
 * Puts the id that the server gave in place of the key that stood for it.
 * @template T
 * @param {T} holder
 * @param {string} key
 * @param {string} id
 * @returns {T}
 */
export const withId = (holder, key, id) => JSON.parse(JSON.stringify(holder).replaceAll(key, id));

/**
 * The id of the hand or side payment that an entry is about.
 * @param {Entry} entry
 */
export const subjectOf = (entry) => entry.hand?.id ?? entry.side?.id ?? entry.key;

/**
 * The faan of tiles or of a call are the scorer's to give, so only a bare count is sent.
 * @param {Partial<Win>} win
 */
function claimed({ winner, liable, hand, called, faan, robbedKong }) {
  const calls = called?.length ? called : undefined;
  const claim = hand || calls ? { hand, called: calls } : { faan, robbedKong };
  return { winner: /** @type {string} */ (winner), liable, ...claim };
}

/**
 * @param {Play} play
 * @returns {Play} the fields that the API takes
 */
export function asRequest(play) {
  const { type, discarder, offender, note } = play;
  if (type === 'draw') return { type, note };
  if (type === 'false-win') return { type, offender, note };
  if (play.wins) return { type, discarder, wins: play.wins.map(claimed), note };
  return { type, ...claimed(play), ...(discarder ? { discarder } : { selfDraw: true }), note };
}

/**
 * @param {Game} game
 * @param {Play} hand
 * @returns {Write}
 */
export const logHand = ({ id, version, hands }, hand) => ({
  path: `games/${id}/hands`,
  body: { ...asRequest(hand), number: hands.length + 1, version },
  hand,
});

/**
 * @param {Game} game
 * @param {string} reason
 * @returns {Write}
 */
export const voidLastHand = ({ id, version, hands }, reason) => ({
  path: `games/${id}/hands/${hands.length}/corrections`,
  body: { void: true, reason, version },
  hand: hands.at(-1),
});

/**
 * Puts an undone hand back with the players and the deal that it had.
 * @param {Game} game
 * @param {Hand} hand
 * @param {string} reason
 * @param {Play} [edited] what was really played
 * @returns {Write}
 */
export function restoreHand({ id, version }, hand, reason, edited) {
  const { number, roundWind, dealer, seats } = hand;
  return {
    path: `games/${id}/hands/${number}/corrections`,
    body: { restore: true, reason, version, replacement: edited && asRequest(edited) },
    hand: edited ? { ...edited, id: hand.id, number, roundWind, dealer, seats } : hand,
  };
}

/**
 * @param {Game} game
 * @param {string} leaving
 * @param {string} taking
 * @returns {Write}
 */
export const takeChair = ({ id, version }, leaving, taking) => ({
  path: `games/${id}/chairs?onlyIfFree=true`,
  body: { leaving, taking, version },
});

/**
 * @param {Game} game
 * @param {string} leaving
 * @param {string} name
 * @returns {Write}
 */
export const seatGuest = ({ id, version, seats }, leaving, name) => ({
  path: `games/${id}/guests`,
  body: { leaving, name, version },
  chair: seats.indexOf(leaving),
});

/**
 * @param {Game} game
 * @param {Wind} roundWind
 * @param {string} dealer
 * @returns {Write}
 */
export const setDeal = ({ id, version }, roundWind, dealer) => ({
  path: `games/${id}/deal`,
  body: { roundWind, dealer, version },
});

/**
 * @param {Game} game
 * @returns {Write}
 */
export const finish = ({ id, version }) => ({ path: `games/${id}/finish`, body: {}, version });

/**
 * @param {Game} game
 * @returns {Write}
 */
export const reopen = ({ id, version }) => ({
  path: `games/${id}/reopen?onlyIfFree=true`,
  body: {},
  version,
});

/**
 * @param {Game} game
 * @param {string} reason
 * @param {Points} points
 * @returns {Write}
 */
export const paySide = ({ id, version }, reason, points) => ({
  path: `games/${id}/side-payments`,
  body: { reason, points, version },
});

/**
 * @param {Game} game
 * @param {SidePayment} side
 * @param {string} reason
 * @returns {Write}
 */
export const voidSide = ({ version }, side, reason) => ({
  path: `side-payments/${side.id}/void`,
  body: { reason, version },
  side,
});
