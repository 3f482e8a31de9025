// The hand being entered, and what each tap makes of it. No function changes its argument.

/** @import { Claim, Draft, Play, Win } from './types.js' */
import { winsOf } from './deal.js';

/** @typedef {'winner' | 'discarder' | 'faan' | 'another' | 'liable' | 'offender' | 'payer' | 'payee' | 'save'} Step */

/** @type {Draft} */
export const BLANK = { type: 'win', wins: [], active: 0, winners: 1 };

/** @param {Draft} draft */
export const isBlank = ({ type, wins, winners, note, unclaimed, editing, fixing, undone }) =>
  type === 'win' &&
  winners === 1 &&
  !(wins.length || note || unclaimed || editing || fixing || undone);

/**
 * @param {Draft} draft
 * @returns {Win | undefined}
 */
export const activeWin = (draft) => (draft.type === 'win' ? draft.wins[draft.active] : undefined);

/**
 * Whether only the scorer can say how many faan it has.
 * @param {Claim} claim
 */
export const needsScorer = (claim) => Boolean(claim.hand || claim.called?.length);

/** @param {Claim} claim */
const isClaimed = (claim) => needsScorer(claim) || claim.faan !== undefined;

/**
 * What is needed next.
 * @param {Draft} draft
 * @returns {Step}
 */
export function step(draft) {
  if (draft.side) {
    return draft.side.payer || draft.side.button.kind === 'each-pays' ? 'payee' : 'payer';
  }
  if (draft.type === 'draw') return 'save';
  if (draft.type === 'false-win') return draft.offender ? 'save' : 'offender';
  return winStep(draft);
}

/**
 * @param {Draft} draft
 * @returns {Step}
 */
function winStep(draft) {
  if (!draft.wins.length) return 'winner';
  if (!draft.discarder && !draft.selfDraw) return 'discarder';
  if (draft.choosingLiable) return 'liable';
  if (!draft.wins.every(isClaimed)) return 'faan';
  return draft.wins.length < draft.winners ? 'another' : 'save';
}

/**
 * @param {Draft} draft
 * @param {Claim} change
 * @returns {Draft}
 */
function withActive(draft, change) {
  const wins = draft.wins.map((win, index) =>
    index === draft.active ? { ...win, ...change } : win,
  );
  return { ...draft, wins };
}

/**
 * @param {Draft} tapped
 * @param {string} player
 * @returns {Draft}
 */
export function tapSeat(tapped, player) {
  if (tapped.type === 'false-win') return { ...tapped, offender: player };
  /** @type {Draft} */
  const draft = { ...tapped, type: 'win' };
  const won = draft.wins.findIndex((win) => win.winner === player);
  const next = step(draft);
  if (next === 'liable') {
    return { ...withActive(draft, won < 0 ? { liable: player } : {}), choosingLiable: false };
  }
  if (won >= 0) return won === draft.active ? takeOffWinner(draft) : { ...draft, active: won };
  if (next === 'winner' || (next === 'another' && player !== draft.discarder)) {
    return addWinner(draft, player);
  }
  return { ...draft, discarder: player, selfDraw: false };
}

/**
 * @param {Draft} draft
 * @param {string} winner
 * @returns {Draft}
 */
function addWinner({ unclaimed, ...draft }, winner) {
  /** @param {string} [player] */
  const unlessWinner = (player) => (player === winner ? undefined : player);
  return {
    ...draft,
    wins: [...draft.wins, { ...unclaimed, winner, liable: unlessWinner(unclaimed?.liable) }],
    active: draft.wins.length,
    discarder: unlessWinner(draft.discarder),
  };
}

/**
 * Taking off the only winner clears the draft. Tiles, and the claim of a hand that is being
 * corrected, are hard to enter again, so they are kept for the next winner who is tapped.
 * @param {Draft} draft
 * @returns {Draft}
 */
function takeOffWinner(draft) {
  const win = draft.wins[draft.active];
  const wins = draft.wins.filter((each) => each !== win);
  const kept = win.hand || draft.editing || draft.fixing || draft.undone;
  if (!wins.length && !kept) return BLANK;
  return { ...draft, wins, active: 0, unclaimed: kept ? claimOf(win) : undefined };
}

/**
 * @param {Draft} draft
 * @returns {Draft}
 */
export function tapSelfDraw(draft) {
  const wins = [{ ...draft.wins[draft.active], robbedKong: undefined }];
  return { ...draft, selfDraw: !draft.selfDraw, discarder: undefined, winners: 1, wins, active: 0 };
}

/**
 * @param {Draft} draft
 * @param {number} faan
 * @returns {Draft}
 */
export function count(draft, faan) {
  const counted = withActive(draft, { faan, hand: undefined, called: undefined });
  const waiting = counted.wins.findIndex((win) => !isClaimed(win));
  return waiting < 0 ? counted : { ...counted, active: waiting };
}

/**
 * Calls a pattern once more, or takes it off if it was called as often as it can count.
 * @param {Draft} draft
 * @param {{ id: string, most: number }} pattern
 */
export function call(draft, { id, most }) {
  const before = activeWin(draft)?.called ?? [];
  const others = before.filter((each) => each !== id);
  const called = before.length - others.length < most ? [...before, id] : others;
  return withActive(draft, { called, faan: undefined, robbedKong: undefined });
}

/**
 * @param {Draft} draft
 * @param {Pick<Claim, 'hand' | 'called'>} shown
 */
export const showTiles = (draft, { hand, called }) =>
  withActive(draft, { hand, called, faan: undefined, robbedKong: undefined });

/**
 * @param {Draft} draft
 * @param {'draw' | 'false-win'} type
 * @returns {Draft}
 */
export const tapType = (draft, type) => ({
  ...draft,
  type: draft.type === type ? 'win' : type,
  offender: undefined,
  side: undefined,
});

/** @param {Draft} draft */
export const tapLiable = (draft) => ({
  ...withActive(draft, { liable: undefined }),
  choosingLiable: !draft.choosingLiable && !activeWin(draft)?.liable,
});

/** @param {Draft} draft */
export const tapRobbed = (draft) =>
  withActive(draft, { robbedKong: activeWin(draft)?.robbedKong ? undefined : true });

/**
 * Everybody but the discarder can win.
 * @param {Draft} draft
 * @param {number} players
 * @returns {Draft}
 */
export function tapSeveral(draft, players) {
  const winners = (draft.winners % (players - 1)) + 1;
  const wins = draft.wins.slice(0, winners);
  const active = Math.min(draft.active, winners - 1);
  return { ...draft, type: 'win', side: undefined, selfDraw: false, winners, wins, active };
}

/**
 * @param {Draft} draft
 * @returns {Play}
 */
export function asPlay({ type, wins, discarder, selfDraw, offender, note: typed }) {
  const note = typed?.trim() || undefined;
  if (type === 'draw') return { type, note };
  if (type === 'false-win') return { type, offender, note };
  if (wins.length > 1) return { type: 'multiple-win', discarder, wins, note };
  return { type: 'win', ...wins[0], ...(selfDraw ? { selfDraw } : { discarder }), note };
}

/**
 * @param {Claim} claim
 * @returns {Claim}
 */
function claimOf({ liable, hand, called, faan, robbedKong }) {
  return needsScorer({ hand, called }) ? { liable, hand, called } : { liable, faan, robbedKong };
}

/**
 * @param {Play} play
 * @returns {Draft}
 */
export function fromPlay(play) {
  const wins = winsOf(play).map((win) => ({ winner: win.winner, ...claimOf(win) }));
  const { discarder, selfDraw, offender, note } = play;
  const type = play.type === 'multiple-win' ? 'win' : play.type;
  const winners = Math.max(1, wins.length);
  return { type, wins, active: 0, winners, discarder, selfDraw, offender, note };
}

/**
 * Takes off whoever has left the table, because they have no seat to tap.
 * @param {Draft} draft
 * @param {string[]} chairs
 * @returns {Draft}
 */
export function seatedOnly(draft, chairs) {
  /** @param {string} [player] */
  const seated = (player) => (player && chairs.includes(player) ? player : undefined);
  const wins = draft.wins.map((win) => ({ ...win, liable: seated(win.liable) }));
  const gone = wins.find((win) => !seated(win.winner));
  return {
    ...draft,
    wins: wins.filter((win) => seated(win.winner)),
    unclaimed: gone && claimOf(gone),
    discarder: seated(draft.discarder),
    offender: seated(draft.offender),
  };
}
