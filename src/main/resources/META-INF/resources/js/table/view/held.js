// The entry that waits for a person, and what they can do about it.

/** @import { Entry, Hand, Names, State } from '../types.js' */
/** @import { Drawing, Page } from './parts.js' */
import { button, find, make, say } from '../../dom.js';
import { comparison, dropMine, isShutOut, retry, sendAnyway } from '../conflict.js';
import { kindOf } from '../entries.js';
import { fix } from '../state.js';
import { redraw, story } from './parts.js';

/** @typedef {{ title: string, lines: string[], choices: [string, (state: State) => State][] }} Card the last choice is the usual one */

/**
 * @param {Entry} entry
 * @param {Names} names
 */
function describe(entry, names) {
  const { hand, side, body } = entry;
  const kind = kindOf(entry);
  if (kind === 'void') return say('table.your-undo', hand?.number);
  if (hand) return say('table.yours', story(hand, names));
  const subject =
    body.name ?? side?.reason ?? body.reason ?? names[body.taking ?? body.dealer ?? ''];
  return say('table.yours', say(`table.entry-${kind}`, subject));
}

/**
 * @param {State} state
 * @param {Hand} twin
 */
function justLogged({ view: { lastHand } }, twin) {
  const by = lastHand?.id === twin.id && lastHand.by;
  return by ? say('table.just-logged-by', by) : say('table.just-logged');
}

/**
 * @param {State} state
 * @param {Names} names
 * @returns {Card}
 */
function conflict(state, names) {
  const { entry, game, rivals, twin, canResend } = comparison(state);
  const lines = [
    ...(twin ? [twin] : rivals).map((hand) => say('table.theirs', hand.number, story(hand, names))),
    describe(entry, names),
  ];
  const isHand = entry.hand && !entry.body.void;
  /** @type {Card['choices']} */
  const send = canResend
    ? [[isHand ? say('table.add-as', game.hands.length + 1) : say('table.send-anyway'), sendAnyway]]
    : [];
  if (twin) {
    const choices = send.concat([[say('table.keep-theirs'), dropMine]]);
    return { title: justLogged(state, twin), lines, choices };
  }
  const title = say(rivals.length ? 'table.conflict' : 'table.changed');
  return { title, lines, choices: [[say('table.drop'), dropMine], ...send] };
}

/**
 * @param {Entry} entry
 * @param {Names} names
 * @returns {Card}
 */
function refusal(entry, names) {
  const { status = 0, detail = '' } = entry.problem ?? {};
  const shutOut = isShutOut(entry.problem) ? [say('table.signed-out')] : [];
  const why = status === 401 ? shutOut : [detail, ...shutOut];
  const fixable = [400, 422].includes(status) && entry.hand && !entry.body.void;
  return {
    title: say('table.refused'),
    lines: [describe(entry, names), ...why],
    choices: [
      [say('table.drop'), dropMine],
      fixable ? [say('table.fix'), fix] : [say('table.retry'), retry],
    ],
  };
}

/**
 * @param {Page} page
 * @returns {Drawing}
 */
export const held = (page) => (state, scene) => {
  find('#held').hidden = !scene.held;
  if (!scene.held) return;
  const [entry, ...behind] = state.queue;
  const { title, lines, choices } =
    entry.problem?.code === 'stale-game'
      ? conflict(state, scene.names)
      : refusal(entry, scene.names);
  redraw('#held', [entry.key, title, lines, choices, behind.length], () => [
    make('h2', {}, title),
    ...lines.map((line) => make('p', {}, line)),
    behind.length > 0 && make('p', { className: 'note' }, say('table.behind', behind.length)),
    make(
      'p',
      { className: 'actions' },
      ...choices.map(([label, choose], index) =>
        button(
          label,
          () => page.apply(choose),
          index === choices.length - 1 ? 'careful primary' : 'careful',
        ),
      ),
    ),
  ]);
};
