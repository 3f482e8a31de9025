// The line that a hand is typed on: 123m 456m [777z] (8888m) 11z +1z 3f.
// Square brackets mark an exposed set, round ones a concealed set, and a plus the winning tile.

import { isBonus, sorted, write } from './notation.js';
import { EMPTY, missing } from './state.js';

/**
 * @typedef {import('./state.js').PadState} PadState
 * @typedef {import('./notation.js').Tile} Tile
 */

/** @type {Record<string, boolean | undefined>} */
const EXPOSED = { '[': true, '(': false };

/** @param {PadState} state */
export function lineOf({ sets, winningTile, bonus }) {
  const words = sets.map(({ tiles, exposed }) => {
    if (exposed === undefined) return write(tiles);
    return exposed ? `[${write(tiles)}]` : `(${write(tiles)})`;
  });
  return [...words, winningTile && `+${winningTile}`, write(bonus)].filter(Boolean).join(' ');
}

/**
 * A winning tile is added to a hand that is one short, and is otherwise one of those typed.
 * @param {string} line
 * @param {(word: string) => Promise<Tile[]>} read Throws the reason if a word is not tiles.
 * @returns {Promise<PadState>}
 */
export async function readLine(line, read) {
  /** @type {PadState} */
  const state = { ...EMPTY, sets: [], bonus: [] };
  const words = line
    .normalize('NFKC')
    .match(/\[[^\]]*\]?|\([^)]*\)?|\+\s*[^\s,、[(+]*|[^\s,、[(+]+/g);
  /** @type {Tile[]} */
  const winning = [];
  for (const word of words ?? []) {
    const all = await read(word.replace(/^[[(+]|[\])]$|\s/g, ''));
    const tiles = sorted(all.filter((tile) => !isBonus(tile)));
    state.bonus.push(...all.filter(isBonus));
    if (word[0] === '+') winning.push(...tiles);
    else if (tiles.length) state.sets.push({ tiles, exposed: EXPOSED[word[0]] });
  }
  if (winning.length) {
    // More than one is passed on as it was typed, for the server to refuse.
    state.winningTile = write(winning);
    if (missing(state) === 1) state.sets.push({ tiles: winning });
  }
  return state;
}
