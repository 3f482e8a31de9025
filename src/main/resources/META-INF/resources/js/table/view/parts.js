// What all parts of the table's page draw with.

/** @import { Context, Names, Play, Points, State } from '../types.js' */
/** @import { Scene } from '../scene.js' */
import { find, make, say, signed, tone } from '../../dom.js';
import { winsOf } from '../deal.js';

/**
 * How a part reads and changes the page's state.
 * @typedef {object} Page
 * @property {() => State} state
 * @property {(change: (state: State, context: Context) => State) => void} apply
 * @property {() => Promise<void>} refresh asks the server for the game as it now is
 */

/** @typedef {(state: State, scene: Scene) => void} Drawing */

/** Whether this phone may change chairs, set the dealer, end the game and start the next. */
export const RUNS_TABLE = 'runsTable' in find('#table').dataset;

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Rebuilds an element only when its facts have changed. A button that is replaced between the touch
 * and the release would lose the tap.
 * @param {string} selector
 * @param {unknown} facts
 * @param {() => (Node | string | false | undefined)[]} build
 */
export function redraw(selector, facts, build) {
  const text = JSON.stringify(facts);
  if (drawn.get(selector) === text) return;
  drawn.set(selector, text);
  find(selector).replaceChildren(...build().filter(Boolean));
}

/**
 * A screen reader repeats a live region whenever its text is set, even to the same words.
 * @param {string} selector
 * @param {string} text
 */
export const write = (selector, text) => redraw(selector, text, () => [text]);

/** @param {{ name: string, chinese: string }} pattern */
export const patternName = ({ name, chinese }) =>
  document.documentElement.lang.startsWith('zh') ? chinese : name;

/**
 * A hand told in a few words.
 * @param {Play} play
 * @param {Names} names
 * @returns {string}
 */
export function story(play, names) {
  /** @param {string} player a guest who was refused has no name */
  const nameOf = (player) => names[player] ?? '?';
  const wins = winsOf(play);
  if (play.offender) return say('story.false-win', nameOf(play.offender));
  if (!wins.length) return say('story.draw');
  const winners = wins.map((win) => nameOf(win.winner)).join(' + ');
  return [
    play.discarder
      ? say('story.won-off', winners, nameOf(play.discarder))
      : say('story.self-draw', winners),
    say('story.faan', wins.map((win) => win.faan ?? '?').join(' + ')),
    ...wins.flatMap(({ liable }) => (liable ? say('story.liable', nameOf(liable)) : [])),
  ].join(' · ');
}

/**
 * @param {Points | null} points
 * @param {Names} names
 */
export const paymentRow = (points, names) =>
  make(
    'span',
    { className: 'four' },
    ...Object.entries(points ?? {}).map(([player, amount]) =>
      make(
        'span',
        {},
        make('bdi', {}, names[player]),
        make('b', { className: tone(amount) }, signed(amount)),
      ),
    ),
  );

/**
 * @param {string} selector a select
 * @param {[string, string][]} options each a value and its label
 * @param {string} chosen
 */
export function offer(selector, options, chosen) {
  find(selector).replaceChildren(
    ...options.map(([value, label]) =>
      make('option', { value, selected: value === chosen }, label),
    ),
  );
}
