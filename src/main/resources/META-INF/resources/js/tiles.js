// Tiles in plain notation, such as 5m. Every other way of writing them is the server's to read.

import { get } from './api.js';
import { say, svg } from './dom.js';

const SUITS = 'mpszf';
const PLAIN = /^(?:[1-9]+[mps]|[1-7]+z|[1-8]+f)*$/;

export const sorted = (tiles) => [...tiles].sort((a, b) => SUITS.indexOf(a[1]) - SUITS.indexOf(b[1]) || a[0] - b[0]);
export const write = (tiles) => tiles.map((tile, index) => (tiles[index + 1]?.[1] === tile[1] ? tile[0] : tile)).join('');
export const label = (tile) => ('mps'.includes(tile[1]) ? say(`tile.${tile[1]}`, tile[0]) : say(`tile.${tile}`));
export const draw = (tile) => svg('svg', { class: 'tile', viewBox: '0 0 60 84', 'aria-hidden': true }, svg('use', { href: `${new URL('../tiles.svg', import.meta.url).pathname}#t${tile}` }));

export function readPlain(text = '') {
  return [...text.matchAll(/(\d+)(\D)/g)].flatMap(([, ranks, suit]) => [...ranks].map((rank) => rank + suit));
}

/** Throws the reason if the text is not tiles. */
export async function read(text) {
  const tidy = text.replace(/\s/g, '').toLowerCase();
  if (PLAIN.test(tidy)) return readPlain(tidy);
  const reply = await get(`tiles?text=${encodeURIComponent(text)}`);
  if (!reply.ok) throw new Error(reply.problem?.detail ?? say('picker.plain-only'));
  return readPlain(reply.answer.tiles);
}
