// Who deals, and in which wind, while the server cannot be asked.

/** @import { Deal, Game, Hand, Play, Rules, Win, Wind } from './types.js' */

/** @type {Wind[]} */
export const WINDS = ['east', 'south', 'west', 'north'];

/**
 * @param {Play} play
 * @returns {Win[]}
 */
export const winsOf = (play) =>
  play.wins ?? (play.winner ? [{ ...play, winner: play.winner }] : []);

/**
 * @param {string[]} chairs
 * @param {number} first
 */
export const startingAt = (chairs, first) => [...chairs.slice(first), ...chairs.slice(0, first)];

/**
 * @param {string[]} chairs
 * @param {string} dealer
 * @param {string} player
 */
export const seatWind = (chairs, dealer, player) =>
  WINDS[startingAt(chairs, chairs.indexOf(dealer)).indexOf(player)];

/**
 * Who sat in each chair during a hand. A hand lists its players from its dealer, so the list is
 * turned until it best fits those who sit there now.
 * @param {{ seats: string[] }} hand
 * @param {string[]} present
 */
export function chairsDuring(hand, present) {
  /** @param {string[]} chairs */
  const fit = (chairs) => chairs.filter((player, chair) => player === present[chair]).length;
  return hand.seats
    .map((_, first) => startingAt(hand.seats, first))
    .sort((a, b) => fit(b) - fit(a))[0];
}

/**
 * @param {Rules} rules
 * @param {Play} play
 * @param {string} dealer
 */
export function passesDeal({ dealerStays }, play, dealer) {
  const wins = winsOf(play);
  if (dealerStays === 'never') return true;
  if (wins.some((win) => win.winner === dealer)) return false;
  if (dealerStays === 'winner-deals') return wins.length > 0;
  return dealerStays === 'on-win' || play.type !== 'draw';
}

/**
 * The deal that follows a game's hands, or null if they complete it.
 * @param {Rules} rules
 * @param {Game} game
 * @returns {Deal | null}
 */
export function dealAfter(rules, { hands, seats, dropIn }) {
  const last = hands.at(-1);
  const number = hands.length + 1;
  if (!last) return { number, roundWind: 'east', dealer: seats[0] };
  const chairs = chairsDuring(last, seats);
  const chair = chairs.indexOf(last.dealer);
  if (!last.dealPassed) return { number, roundWind: last.roundWind, dealer: seats[chair] };
  const winnerDeals = rules.dealerStays === 'winner-deals';
  const next = winnerDeals ? firstWinnersChair(last, chairs) : (chair + 1) % seats.length;
  const turns = winnerDeals ? passesInLastWind(hands) >= seats.length : next === 0;
  const round = WINDS.indexOf(last.roundWind) + Number(turns);
  if (round >= rules.winds && !dropIn) return null;
  return { number, roundWind: WINDS[round % rules.winds], dealer: seats[next] };
}

/**
 * Of several winners, the first after the discarder deals.
 * @param {Hand} hand
 * @param {string[]} chairs
 */
function firstWinnersChair(hand, chairs) {
  const winners = winsOf(hand).map((win) => win.winner);
  const inTurn = startingAt(chairs, chairs.indexOf(hand.discarder ?? hand.dealer));
  return chairs.indexOf(inTurn.find((player) => winners.includes(player)) ?? hand.dealer);
}

/** @param {Hand[]} hands */
function passesInLastWind(hands) {
  const latestFirst = [...hands].reverse();
  const end = latestFirst.findIndex((hand) => hand.roundWind !== latestFirst[0].roundWind);
  return latestFirst.slice(0, end < 0 ? undefined : end).filter((hand) => hand.dealPassed).length;
}
