// What the pad holds, and what each tap makes of it. Nothing here scores, or touches the page.

import { readPlain, sorted, write } from './notation.js';

/**
 * @typedef {import('./notation.js').Tile} Tile
 * @typedef {{ tiles: Tile[], exposed?: boolean }} HeldSet
 *
 * @typedef {object} PadState An answer that is absent is unknown.
 * @property {HeldSet[]} sets
 * @property {boolean} pairs Whether a tile's key gives a pair, for seven pairs.
 * @property {Tile[]} bonus
 * @property {string[]} conditions
 * @property {string[]} called The house patterns.
 * @property {Tile} [winningTile]
 * @property {boolean} [exposed] Whether any set was exposed.
 *
 * @typedef {object} WrittenHand A hand as the API writes it.
 * @property {{ tiles: string, exposed?: boolean }[]} [sets]
 * @property {boolean} [exposed]
 * @property {string} [concealed]
 * @property {{ kind: string, tiles: string }[]} [melds]
 * @property {string} [winningTile]
 * @property {string} [bonusTiles]
 * @property {string[]} [conditions]
 *
 * @typedef {{ hand: WrittenHand, called?: string[] }} Claim
 *
 * @typedef {{ type: 'tile' | 'chow' | 'flower', tile: Tile }
 *   | { type: 'held', index: number }
 *   | { type: 'condition', id: string }
 *   | { type: 'call', id: string, most: number }
 *   | { type: 'pairs' | 'orphans' | 'back' | 'clear' | 'ask-again' }} Tap
 */

const TILES_IN_A_WIN = 14;
const COPIES = 4;
const FLOWERS_TO_WIN = 7;
const ORPHANS = readPlain('19m19p19s1234567z');

/** @type {PadState} */
export const EMPTY = { sets: [], pairs: false, bonus: [], conditions: [], called: [] };

/** @param {HeldSet} set */
const isAlike = ({ tiles }) => new Set(tiles).size === 1;

/** @param {HeldSet} set */
export const isKong = (set) => set.tiles.length === COPIES && isAlike(set);

/** @param {PadState} state */
export const allTiles = (state) => state.sets.flatMap((set) => set.tiles);

/** @param {PadState} state */
export const holdsOrphans = (state) => ORPHANS.every((tile) => allTiles(state).includes(tile));

/**
 * How many tiles short of a whole hand. A kong counts as three.
 * @param {PadState} state
 */
export function missing(state) {
  return TILES_IN_A_WIN - allTiles(state).length + state.sets.filter(isKong).length;
}

/**
 * Whether there is enough to score. Too many tiles are enough, because the server says what is wrong.
 * @param {PadState} state
 */
export function isWhole(state) {
  return missing(state) <= 0 || (!state.sets.length && state.bonus.length >= FLOWERS_TO_WIN);
}

/** @param {PadState} state */
export function hasAnswers({ sets, winningTile, exposed }) {
  return [winningTile, exposed, ...sets.map((set) => set.exposed)].some((it) => it !== undefined);
}

/**
 * Changing the tiles changes the questions, so the old answers are dropped.
 * @param {PadState} state
 * @param {HeldSet[]} sets
 * @returns {PadState}
 */
function holding({ pairs, bonus, conditions, called }, sets) {
  return { sets: sets.map(({ tiles }) => ({ tiles })), pairs, bonus, conditions, called };
}

/**
 * @param {PadState} state
 * @param {Tile[]} tiles
 */
function haveCopies(state, tiles) {
  const all = [...allTiles(state), ...tiles];
  return tiles.every((tile) => all.filter((other) => other === tile).length <= COPIES);
}

/**
 * @param {PadState} state
 * @param {Tile[]} tiles
 */
function add(state, tiles) {
  const fits = tiles.length > 0 && tiles.length <= missing(state) && haveCopies(state, tiles);
  return fits ? holding(state, [...state.sets, { tiles }]) : state;
}

/**
 * A tapped tile adds a pung until only the pair is missing. In thirteen orphans it doubles one of
 * the thirteen.
 * @param {PadState} state
 * @param {Tile} tile
 */
function addTile(state, tile) {
  const held = allTiles(state).includes(tile);
  if (holdsOrphans(state)) {
    const doubled = sorted([...allTiles(state), tile]);
    return held && missing(state) === 1 ? holding(state, [{ tiles: doubled }]) : state;
  }
  if (state.pairs) return held ? state : add(state, [tile, tile]);
  return add(state, Array(Math.max(0, Math.min(3, missing(state)))).fill(tile));
}

/**
 * A held pung becomes a kong. Anything else is put back.
 * @param {PadState} state
 * @param {number} index
 */
function tapHeld(state, index) {
  const sets = [...state.sets];
  const { tiles } = sets[index];
  if (becomesKong(state, index)) sets[index] = { tiles: [...tiles, tiles[0]] };
  else sets.splice(index, 1);
  return holding(state, sets);
}

/**
 * @param {PadState} state
 * @param {number} index
 */
export function becomesKong(state, index) {
  const set = state.sets[index];
  return set.tiles.length === 3 && isAlike(set) && haveCopies(state, [set.tiles[0]]);
}

/**
 * Adds one more of an item, or takes them all away once there are as many as can be.
 * @param {string[]} items
 * @param {string} item
 */
function cycle(items, item, most = 1) {
  const others = items.filter((each) => each !== item);
  return items.length - others.length < most ? [...items, item] : others;
}

/**
 * Returns the same state, and no copy of it, if the tap cannot be made.
 * @param {PadState} state
 * @param {Tap} action
 * @returns {PadState}
 */
export function tap(state, action) {
  switch (action.type) {
    case 'tile':
      return addTile(state, action.tile);
    case 'chow': {
      const [rank, suit] = action.tile;
      const run = [0, 1, 2].map((step) => `${Number(rank) + step}${suit}`);
      return state.pairs ? state : add(state, run);
    }
    case 'held':
      return tapHeld(state, action.index);
    case 'flower':
      return { ...state, bonus: sorted(cycle(state.bonus, action.tile)) };
    case 'condition':
      return { ...state, conditions: cycle(state.conditions, action.id) };
    case 'call':
      return { ...state, called: cycle(state.called, action.id, action.most) };
    default:
      return command(state, action.type);
  }
}

/**
 * @param {PadState} state
 * @param {string} type
 * @returns {PadState}
 */
function command(state, type) {
  const empty = state.sets.length === 0;
  switch (type) {
    case 'pairs':
      return empty ? { ...state, pairs: !state.pairs } : state;
    case 'orphans':
      return empty ? add({ ...state, pairs: false }, ORPHANS) : state;
    case 'back':
      return empty ? state : holding(state, state.sets.slice(0, -1));
    case 'ask-again':
      return holding(state, state.sets);
    default:
      return EMPTY;
  }
}

/**
 * @param {PadState} state
 * @returns {Claim}
 */
export function claimOf(state) {
  const { sets, winningTile, exposed, bonus, conditions, called } = state;
  const tiles = sets.length
    ? { sets: sets.map((set) => ({ ...set, tiles: write(set.tiles) })), winningTile, exposed }
    : {};
  const hand = { ...tiles, bonusTiles: write(bonus), conditions };
  return called.length ? { hand, called } : { hand };
}

/**
 * Also takes a hand that was given as concealed tiles and melds.
 * @param {Partial<Claim>} [claim]
 * @returns {PadState}
 */
export function stateOf({ hand = {}, called = [] } = {}) {
  const sets = hand.sets?.map((set) => ({ ...set, tiles: readPlain(set.tiles) })) ?? setsOf(hand);
  return {
    sets,
    pairs: sets.length > 1 && sets.every((set) => set.tiles.length === 2),
    bonus: readPlain(hand.bonusTiles),
    conditions: hand.conditions ?? [],
    called,
    winningTile: hand.winningTile || undefined,
    exposed: hand.exposed,
  };
}

/**
 * @param {WrittenHand} hand
 * @returns {HeldSet[]}
 */
function setsOf({ concealed, winningTile, melds = [] }) {
  const loose = sorted([...readPlain(concealed), ...readPlain(winningTile)]);
  return [
    ...melds.map(({ kind, tiles }) => ({
      tiles: readPlain(tiles),
      exposed: kind !== 'concealed-kong',
    })),
    ...(loose.length ? [{ tiles: loose, exposed: false }] : []),
  ];
}
