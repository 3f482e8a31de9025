// The game as it will be once this phone's entries are in. It is only shown, and never sent.

/** @import { Entry, Game, Hand, Play, State, View } from './types.js' */
/** @import { Kind } from './entries.js' */
import { chairsDuring, dealAfter, passesDeal, startingAt } from './deal.js';
import { kindOf, versionOf } from './entries.js';
import { payments, plus } from './prices.js';

/** @typedef {(game: Game, entry: Entry, view: View) => Partial<Game>} Effect */

/**
 * Whether somebody ended the game before its last deal had passed.
 * @param {View} view
 * @param {Game} game
 */
export const wasEnded = (view, game) => !game.next && dealAfter(view.rules, game) !== null;

/**
 * @param {View} view
 * @param {Game} game
 * @param {Play & Pick<Hand, 'id' | 'roundWind' | 'dealer' | 'seats' | 'unsent'>} played
 */
function withHand(view, game, played) {
  const hand = {
    ...played,
    number: game.hands.length + 1,
    payments: payments(view, chairsDuring(played, game.seats), played),
    dealPassed: passesDeal(view.rules, played, played.dealer),
    page: undefined,
  };
  const hands = [...game.hands, hand];
  const next = game.next && dealAfter(view.rules, { ...game, hands });
  return { hands, next, totals: plus(game.totals, hand.payments) };
}

/**
 * A guest is known by the entry's key until the server gives them an id.
 * @type {Effect}
 */
function withChairTaken({ seats, next, totals }, { key, body: { leaving, taking = key } }) {
  /** @param {string} player */
  const swap = (player) => (player === leaving ? taking : player);
  return {
    seats: seats.map(swap),
    next: next && { ...next, dealer: swap(next.dealer) },
    totals: plus(totals, { [taking]: 0 }),
  };
}

/** @type {Record<Kind, Effect>} */
const EFFECTS = {
  hand(game, { hand, key, sent }, view) {
    if (!game.next || !hand) return {};
    const seats = startingAt(game.seats, game.seats.indexOf(game.next.dealer));
    return withHand(view, game, { ...hand, ...game.next, seats, id: key, unsent: !sent });
  },
  restore: (game, { hand, sent }, view) =>
    withHand(view, game, { .../** @type {Hand} */ (hand), unsent: !sent }),
  void(game, _, view) {
    const hand = game.hands.at(-1);
    if (!hand) return {};
    const dealer = game.seats[chairsDuring(hand, game.seats).indexOf(hand.dealer)];
    const hands = game.hands.slice(0, -1);
    return {
      hands,
      totals: plus(game.totals, hand.payments, -1),
      next: wasEnded(view, game)
        ? null
        : { number: hand.number, roundWind: hand.roundWind, dealer },
      sidePayments: game.sidePayments?.map((side) => ({
        ...side,
        afterHands: Math.min(side.afterHands, hands.length),
      })),
    };
  },
  chair: withChairTaken,
  guest: withChairTaken,
  deal: ({ hands }, { body: { roundWind = 'east', dealer = '' } }) => ({
    next: { number: hands.length + 1, roundWind, dealer },
  }),
  finish: () => ({ next: null }),
  reopen: (game, _, view) => ({ next: dealAfter(view.rules, game) }),
  side: (
    { hands, totals, sidePayments = [] },
    { key, sent, body: { reason = '', points = {} } },
  ) => ({
    totals: plus(totals, points),
    sidePayments: [
      ...sidePayments,
      { id: key, reason, points, afterHands: hands.length, unsent: !sent },
    ],
  }),
  'side-void': ({ totals, sidePayments = [] }, { side }) => ({
    totals: plus(totals, side?.points ?? null, -1),
    sidePayments: sidePayments.filter((each) => each.id !== side?.id),
  }),
};

/**
 * An entry for another version of the game is already in it, or will be refused. Either way it
 * changes nothing.
 * @param {View} view
 * @param {Game} game
 * @param {Entry} entry
 * @returns {Game}
 */
export function after(view, game, entry) {
  if (versionOf(entry) !== game.version) return game;
  return { ...game, version: game.version + 1, ...EFFECTS[kindOf(entry)](game, entry, view) };
}

/**
 * @param {View} view
 * @param {Entry[]} entries those from the first that waits for a person are left out
 */
export function ahead(view, entries) {
  const held = entries.findIndex((entry) => entry.problem);
  return entries
    .slice(0, held < 0 ? undefined : held)
    .reduce((game, entry) => after(view, game, entry), view.game);
}

/** @param {State} state */
export const gameOf = ({ view, sent, queue }) => ahead(view, [...sent, ...queue]);
