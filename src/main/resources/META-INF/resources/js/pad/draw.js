// Draws what the pad holds, what it offers, and what the server made of it.

import { button, make, press, say } from '../dom.js';
import { readPlain } from './notation.js';
import { offeredConditions } from './offers.js';
import { becomesKong, hasAnswers, holdsOrphans, missing } from './state.js';

/**
 * @typedef {import('./notation.js').Tile} Tile
 * @typedef {import('./state.js').PadState} PadState
 * @typedef {import('./state.js').Tap} Tap
 * @typedef {import('./offers.js').Answer} Answer
 * @typedef {import('./offers.js').Question} Question
 */

/** @param {Tile} tile */
const label = (tile) =>
  'mps'.includes(tile[1]) ? say(`tile.${tile[1]}`, tile[0]) : say(`tile.${tile}`);

/**
 * A copy of the picture on the tile's key.
 * @param {Tile} tile
 */
const picture = (tile) =>
  document.querySelector(`.pad [data-tile="${tile}"] svg`)?.cloneNode(true) ?? tile;

/**
 * @param {Tile[]} tiles
 * @returns {HTMLElement}
 */
function pictures(tiles) {
  const row = make('span', { className: 'row-of-tiles' }, ...tiles.map(picture));
  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', tiles.map(label).join(', '));
  return row;
}

/**
 * @param {PadState} state
 * @param {(action: Tap) => void} onTap
 * @returns {HTMLElement[]}
 */
export function heldSets(state, onTap) {
  return state.sets.map(({ tiles, exposed }, index) => {
    const held = button(null, () => onTap({ type: 'held', index }), exposed ? 'exposed' : '');
    held.append(...tiles.map(picture));
    held.dataset.held = index;
    const words = becomesKong(state, index) ? 'pad.make-kong' : 'pad.remove';
    held.setAttribute('aria-label', say(words, tiles.map(label).join(', ')));
    return held;
  });
}

/**
 * What to tap next.
 * @param {PadState} state
 */
export function hint(state) {
  if (holdsOrphans(state)) return say('pad.next-orphan');
  if (state.pairs) return say('pad.next-pairs', missing(state) / 2);
  return say(missing(state) === 2 ? 'pad.next-pair' : 'pad.next-set');
}

/**
 * The winning conditions and the club's own patterns.
 * @param {PadState} state
 * @param {import('./offers.js').Win} win
 * @param {(action: Tap) => void} onTap
 * @returns {HTMLElement[]}
 */
export function extras(state, win, onTap) {
  const conditions = offeredConditions(state, win).map((id) => {
    const chip = button(say(`condition.${id}`), () => onTap({ type: 'condition', id }));
    chip.dataset.condition = id;
    press(chip, state.conditions.includes(id));
    return chip;
  });
  const calls = (win.rules.housePatterns ?? []).map(({ id, name, most = 1 }) => {
    const times = state.called.filter((each) => each === id).length;
    const words = times > 1 ? `${name} ×${times}` : name;
    const chip = button(words, () => onTap({ type: 'call', id, most }));
    chip.dataset.house = id;
    press(chip, times > 0);
    return chip;
  });
  const again = button(say('pad.ask-again'), () => onTap({ type: 'ask-again' }), 'ask-again');
  return [...conditions, ...calls, ...(hasAnswers(state) ? [again] : [])];
}

/** @param {import('./offers.js').Score} score */
export function reasons({ patterns }) {
  const name = (/** @type {{ id: string, name: string, chinese?: string }} */ pattern) =>
    document.documentElement.lang.startsWith('zh') ? pattern.chinese : pattern.name;
  return patterns.map((each) => `${name(each)} ${each.faan}`).join(' · ') || say('story.chicken');
}

/**
 * @param {Question} question
 * @returns {(string | HTMLElement)[]}
 */
export function asking({ topic, tiles }) {
  return [say(`pad.${topic}`), ...(tiles ? [pictures(readPlain(tiles))] : [])];
}

/**
 * @param {Question} question
 * @param {Answer} answer
 * @param {string} outcome What choosing it does.
 * @param {() => void} onChoose
 * @returns {HTMLButtonElement}
 */
export function answerButton({ topic }, { yes, hand, refusal }, outcome, onChoose) {
  const choice = button(null, onChoose, 'primary');
  if (yes !== undefined) {
    choice.append(say(yes ? 'pad.exposed' : 'pad.concealed'));
  } else if (topic === 'winning-tile') {
    choice.append(pictures(readPlain(hand.winningTile)));
  } else {
    choice.append(...(hand.sets ?? []).map((set) => pictures(readPlain(set.tiles))));
  }
  choice.append(make('small', {}, refusal ? say('pad.too-few-faan') : outcome));
  choice.dataset.answer = yes ?? (topic === 'winning-tile' ? hand.winningTile : topic);
  choice.disabled = Boolean(refusal);
  return choice;
}
