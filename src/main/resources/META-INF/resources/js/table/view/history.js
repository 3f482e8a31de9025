// The game's hands and side payments, newest first, each with its ways to be corrected.

/** @import { Hand, Names, SidePayment, Target } from '../types.js' */
/** @import { Drawing, Page } from './parts.js' */
import { button, find, findAll, make, say } from '../../dom.js';
import { voidSide } from '../state.js';
import { paymentRow, redraw, story } from './parts.js';

/** @type {Target['change'][]} */
const CHANGES = ['replacement', 'void', 'insertion'];

/**
 * @param {Hand | SidePayment} item
 * @param {string} label
 * @param {(Node | string | false | undefined)[]} summary
 * @param {(Node | false | undefined)[]} rest
 */
function line(item, label, summary, ...rest) {
  const details = make(
    'details',
    { open: findAll('#history [open]').some((each) => each.dataset.item === item.id) },
    make(
      'summary',
      {},
      make('span', { className: 'number' }, label),
      make(
        'span',
        {},
        ...summary,
        ' ',
        item.unsent && make('span', { className: 'flag unsent' }, say('table.unsent')),
      ),
    ),
    ...rest,
  );
  details.dataset.item = item.id;
  return make('li', {}, details);
}

/**
 * @param {Hand} hand
 * @param {Names} names
 * @param {((target: Target) => void) | null} correct null while corrections cannot be made
 */
function handLine(hand, names, correct) {
  const { number, page } = hand;
  const changes = correct
    ? CHANGES.map((change) =>
        button(say(`table.do-${change}`), () => {
          find(`#history [value='${number}'] details`).open = false;
          correct({ change, number, hand });
        }),
      )
    : [];
  const item = line(
    hand,
    String(number),
    [
      story(hand, names),
      ' ',
      hand.corrected && make('span', { className: 'flag' }, say('table.corrected')),
      hand.note && make('small', {}, hand.note),
    ],
    paymentRow(hand.payments, names),
    page &&
      make(
        'p',
        { className: 'actions' },
        ...changes,
        make('a', { className: 'button', href: page }, say('table.details')),
      ),
  );
  return Object.assign(item, { value: number });
}

/**
 * @param {Page} page
 * @param {SidePayment} side
 * @param {Names} names
 * @param {boolean} mayVoid
 */
function sideLine(page, side, names, mayVoid) {
  const payees = Object.keys(side.points).filter((player) => side.points[player] > 0);
  const voidIt = () => page.apply((state, context) => voidSide(state, context, side));
  return line(
    side,
    '±',
    [say('table.side-story', side.reason, payees.map((player) => names[player]).join(', '))],
    paymentRow(side.points, names),
    mayVoid && make('p', { className: 'actions' }, button(say('table.do-void'), voidIt, 'careful')),
  );
}

/**
 * @param {Page} page
 * @param {(target: Target) => void} correct
 * @param {() => void} swapSeats
 * @returns {Drawing}
 */
export function history(page, correct, swapSeats) {
  find('#swap-seats').onclick = swapSeats;
  find('#forgotten').onclick = () =>
    correct({ change: 'insertion', number: page.state().view.game.hands.length + 1 });
  return ({ queue }, { game, names, idle: mayVoid, ended }) => {
    const { hands, sidePayments = [] } = game;
    // A preview is the server's, so it must have every entry first.
    const canPreview = !game.voided && !queue.length;
    find('#swap-seats').disabled = !canPreview;
    find('#forgotten').hidden = !canPreview || !ended;
    redraw('#history', [hands, sidePayments, names, canPreview, mayVoid], () => {
      const lines = [
        ...hands.map((hand) => ({
          place: hand.number,
          item: handLine(hand, names, canPreview ? correct : null),
        })),
        ...sidePayments.map((side) => ({
          place: side.afterHands,
          item: sideLine(page, side, names, mayVoid),
        })),
      ].sort((a, b) => a.place - b.place);
      const empty = make('li', { className: 'empty' }, say('table.no-hands'));
      return lines.length ? lines.map(({ item }) => item).reverse() : [empty];
    });
  };
}
