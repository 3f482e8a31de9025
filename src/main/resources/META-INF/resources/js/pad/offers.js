// What the pad offers without asking the server. It may offer too much: only the server scores.

import { sorted } from './notation.js';
import { allTiles, claimOf, holdsOrphans, isKong } from './state.js';

/**
 * @typedef {import('./state.js').PadState} PadState
 *
 * @typedef {object} PadRules
 * @property {string} base
 * @property {boolean} [flowers]
 * @property {boolean} [sevenPairs]
 * @property {boolean} [lastDiscardScores]
 * @property {boolean} [bonusTileIsKong]
 * @property {Record<string, number | string | null>} [faan]
 * @property {{ id: string, name: string, most?: number }[]} [housePatterns]
 *
 * @typedef {object} Win A request to score, without its tiles. Players are named by their seats.
 * @property {PadRules} rules
 * @property {string} roundWind
 * @property {string} winner
 * @property {string} [discarder]
 * @property {boolean} [selfDraw]
 *
 * @typedef {{ faan: number, patterns: { id: string, name: string, faan: number }[] }} Score
 * @typedef {{ yes?: boolean, hand: import('./state.js').WrittenHand, score?: Score, refusal?: string,
 *   provisional?: boolean }} Answer
 * @typedef {{ score?: Score, topic?: string, tiles?: string, answers: Answer[] }} Question
 */

/**
 * The winning conditions that the rules play, and that these seats and tiles leave possible.
 * @param {PadState} state
 * @param {Win} win
 */
export function offeredConditions(state, { rules, winner, discarder }) {
  const tiles = allTiles(state);
  const kongs = state.sets.filter(isKong).length;
  const drewAgain = kongs > 0 || (rules.bonusTileIsKong && state.bonus.length > 0);
  const holdsOneOfATile = tiles.some((tile) => tiles.indexOf(tile) === tiles.lastIndexOf(tile));
  const possible = discarder
    ? {
        'last-tile': rules.lastDiscardScores,
        'robbing-kong': holdsOneOfATile,
        'robbing-concealed-kong': holdsOrphans(state),
        earthly: discarder === 'east' && kongs === 0,
        human: true,
      }
    : {
        'last-tile': true,
        'after-kong': drewAgain,
        'after-double-kong': kongs > 1,
        heavenly: winner === 'east' && kongs === 0,
      };
  // A robbed kong can change who pays even where it earns no faan.
  const counts = (/** @type {string} */ id) =>
    id.startsWith('robbing') || rules.faan?.[id] !== null;
  const offered = Object.entries(possible).flatMap(([id, can]) => (can && counts(id) ? [id] : []));
  // One that is chosen stays in sight, so that the refusal it causes can be put right.
  return [...new Set([...(tiles.length ? offered : []), ...state.conditions])];
}

/**
 * With no server to say what matters, asks whatever might. The answers are saved at a provisional price.
 * @param {PadState} state
 * @param {Win} win
 * @returns {Question}
 */
export function offlineQuestion(state, win) {
  const answer = (/** @type {PadState} */ answered) => ({
    hand: claimOf(answered).hand,
    provisional: !offlineTopic(answered, win),
  });
  const topic = offlineTopic(state, win);
  if (topic === 'any-exposed') {
    const answers = [true, false].map((yes) => ({ yes, ...answer({ ...state, exposed: yes }) }));
    return { topic, answers };
  }
  const loose = state.sets.filter((set) => !isKong(set)).flatMap((set) => set.tiles);
  const tiles = topic ? sorted([...new Set(loose)]) : [];
  return { topic, answers: tiles.map((winningTile) => answer({ ...state, winningTile })) };
}

/**
 * @param {PadState} state
 * @param {Win} win
 */
function offlineTopic(state, win) {
  const { sets, exposed, winningTile } = state;
  const open = exposed || sets.some((set) => set.exposed);
  if (open || holdsOrphans(state) || sets.every((set) => set.tiles.length < 3)) return undefined;
  if (exposed === undefined && sets.some((set) => set.exposed === undefined)) return 'any-exposed';
  return win.discarder && !winningTile ? 'winning-tile' : undefined;
}
