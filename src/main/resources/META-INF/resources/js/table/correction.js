// The request that corrects an older hand. It is built afresh from the game as it stands, because
// other phones go on logging while somebody is correcting.

/** @import { Game, Play, Target } from './types.js' */
import { asRequest } from './entries.js';

/**
 * @typedef {object} Correction
 * @property {string} path
 * @property {object} body
 * @property {boolean} [disturbed] whether another phone has changed or moved the hand meanwhile
 * @property {{ before?: string, after?: string }} [note] the server's preview leaves notes out
 */

/**
 * @param {Game} game
 * @param {Target} target
 * @param {Play} [play] what was really played; absent for a void
 * @returns {Correction | null} null if the hand has been voided meanwhile
 */
export function correctionOf(game, { change, number, hand }, play) {
  const now = game.hands.find((each) => each.id === hand?.id);
  if (hand && !now) return null;
  const at = now?.number ?? game.hands.length + 1;
  const field = change === 'insertion' ? 'insertBefore' : change;
  const before = change === 'replacement' ? now?.note : undefined;
  return {
    path: `games/${game.id}/hands/${at}/corrections`,
    body: { version: game.version, [field]: play ? asRequest(play) : true },
    disturbed: at !== number || JSON.stringify(now) !== JSON.stringify(hand),
    ...(play && { note: { before, after: play.note } }),
  };
}

/**
 * @param {Game} game
 * @returns {Correction}
 */
export const seatSwapOf = ({ id, version }) => ({
  path: `games/${id}/seat-swaps`,
  body: { version },
});
