// Tiles in plain notation, such as 5m. Every other way of writing them is the server's to read.

/** @typedef {string} Tile A rank and a suit's letter. */

const SUITS = 'mpszf';
const PLAIN = /^(?:[1-9]+[mps]|[1-7]+z|[1-8]+f)*$/;

/** @param {string} text */
export const isPlain = (text) => PLAIN.test(text);

/** @param {Tile} tile */
export const isBonus = (tile) => tile[1] === 'f';

/**
 * @param {string} [text]
 * @returns {Tile[]}
 */
export function readPlain(text = '') {
  return [...text.matchAll(/(\d+)(\D)/g)].flatMap(([, ranks, suit]) =>
    [...ranks].map((rank) => rank + suit),
  );
}

/** @param {Tile[]} tiles */
export function sorted(tiles) {
  const order = (/** @type {Tile} */ tile) => SUITS.indexOf(tile[1]) * 10 + Number(tile[0]);
  return [...tiles].sort((one, other) => order(one) - order(other));
}

/** @param {Tile[]} tiles */
export function write(tiles) {
  return tiles.map((tile, index) => (tiles[index + 1]?.[1] === tile[1] ? tile[0] : tile)).join('');
}
