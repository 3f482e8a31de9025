// Provisional payments, looked up in the price list that the server gave. Nothing here works out
// faan, and the server prices each hand again when it arrives.

/** @import { Play, Points, Price, View, Win } from './types.js' */
import { winsOf } from './deal.js';

/**
 * Points are exact to two decimal places.
 * @param {Points} points
 * @param {Points | null} more
 * @param {number} [sign]
 * @returns {Points}
 */
export function plus(points, more, sign = 1) {
  const sum = { ...points };
  for (const [player, amount] of Object.entries(more ?? {})) {
    sum[player] = Math.round(100 * ((sum[player] ?? 0) + sign * amount)) / 100 + 0;
  }
  return sum;
}

/**
 * Each payer gives each payee the amount.
 * @param {string[]} payers
 * @param {string[]} payees
 * @param {number} amount
 * @returns {Points}
 */
export function transfers(payers, payees, amount) {
  return payers
    .flatMap((payer) => payees.filter((payee) => payee !== payer).map((payee) => [payer, payee]))
    .reduce((sum, [payer, payee]) => plus(sum, { [payer]: -amount, [payee]: amount }), {});
}

/**
 * @param {Price} price
 * @param {Win} win
 * @param {string} payer
 * @param {string} [discarder]
 */
function owed(price, win, payer, discarder) {
  if (!discarder) return price.selfDraw;
  const claims = [...(win.hand?.conditions ?? []), ...(win.called ?? [])];
  const robbed = win.robbedKong || claims.some((each) => each.startsWith('robbing-'));
  if (payer === discarder) return robbed ? price.robbed : price.discarder;
  return robbed ? price.robbedOthers : price.others;
}

/**
 * @param {View} view
 * @param {string[]} chairs
 * @param {Play} play
 * @returns {Points | null} null while a win's faan are unknown
 */
export function payments({ prices, rules, falseWin }, chairs, play) {
  let paid = Object.fromEntries(chairs.map((player) => [player, 0]));
  if (play.offender) {
    const toClub = rules.falseWin.to === 'club';
    const { offender } = play;
    return plus(paid, toClub ? { [offender]: -falseWin } : transfers([offender], chairs, falseWin));
  }
  const wins = winsOf(play);
  for (const win of wins) {
    const price = prices[win.faan ?? -1];
    if (!price) return null;
    const liable = !play.discarder || rules.liableOnDiscard ? win.liable : undefined;
    for (const seat of chairs.filter((player) => player !== win.winner)) {
      const payer = liable ?? seat;
      if (wins.some((each) => each.winner === payer)) continue;
      paid = plus(paid, transfers([payer], [win.winner], owed(price, win, seat, play.discarder)));
    }
  }
  return paid;
}
