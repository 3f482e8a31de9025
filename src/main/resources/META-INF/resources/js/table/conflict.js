// Entries that wait for a person, because the server refused them or because another phone may have
// logged the same hand. No hand is merged or dropped until a person chooses.

/** @import { Entry, Game, Hand, Play, Problem, State, Write } from './types.js' */
import { after, ahead, gameOf } from './ahead.js';
import { winsOf } from './deal.js';
import { BLANK } from './draft.js';
import { kindOf, logHand, subjectOf, voidLastHand } from './entries.js';

/** A hand takes longer than this to play, so a second one like it is probably the same. */
const JUST_LOGGED_MS = 120_000;
export const STALE = { code: 'stale-game' };

/**
 * A revoked link gets 401, 403, or in a private club 404.
 * @param {Problem | null} [problem]
 */
export const isShutOut = (problem) => [401, 403, 404].includes(problem?.status ?? 0);

/**
 * The faan are left out, because two people who log one hand may count it differently.
 * @param {Play} one
 * @param {Play} other
 */
function resembles(one, other) {
  /** @param {Play} play */
  const who = (play) => [
    play.type,
    play.discarder,
    play.offender,
    ...winsOf(play)
      .map((win) => win.winner)
      .sort(),
  ];
  return who(one).join() === who(other).join();
}

/**
 * The ids of other phones' hands that a new one may repeat: any logged since its first tap, and a
 * like one that was logged just before.
 * @param {State} state
 * @param {Play} play
 * @param {number} now
 */
export function rivalsOfNew(state, play, now) {
  const { draft, ownHands } = state;
  const { hands } = gameOf(state);
  /** @param {Hand} hand */
  const justLogged = (hand) =>
    hand === hands.at(-1) && now - Date.parse(hand.recordedAt ?? '') < JUST_LOGGED_MS;
  return hands
    .filter((hand) => !hand.unsent && !ownHands.includes(hand.id))
    .filter(
      (hand) =>
        hand.number >= (draft.base?.number ?? Infinity) ||
        (justLogged(hand) && resembles(hand, play)),
    )
    .map((hand) => hand.id);
}

/** @param {Write} entry */
const addsHand = (entry) => ['hand', 'restore'].includes(kindOf(entry));

/**
 * The first entry, with the hands that its sender had not seen, and the one of them that is like it.
 * @param {State} state
 */
export function comparison({ view, sent, queue, ownHands }) {
  const [entry] = queue;
  const game = ahead(view, sent);
  const unseenFrom = entry.seen ?? (entry.body.number ?? entry.hand?.number ?? Infinity) - 1;
  const rivals = game.hands.filter(
    (hand) =>
      entry.rivals?.includes(hand.id) ||
      (hand.number > unseenFrom && hand.id !== subjectOf(entry) && !ownHands.includes(hand.id)),
  );
  const { hand: mine } = entry;
  const twin = rivals.find((hand) => mine && addsHand(entry) && resembles(hand, mine));
  return { entry, game, rivals, twin, canResend: renewed(game, entry) !== null };
}

/**
 * The same write for the game as it now is, or null if it would undo something else.
 * @param {Game} game
 * @param {Entry} entry
 * @returns {Write | null}
 */
function renewed(game, entry) {
  const { path, body, hand, side } = entry;
  const kind = kindOf(entry);
  if (kind === 'void') {
    const isLast = hand?.id && hand.id === game.hands.at(-1)?.id;
    return isLast ? voidLastHand(game, body.reason ?? '') : null;
  }
  if (side && !game.sidePayments?.some((each) => each.id === side.id)) return null;
  if (hand && (kind === 'hand' || hand.number !== game.hands.length + 1))
    return logHand(game, hand);
  const { version } = game;
  return body.version === undefined
    ? { path, body, version }
    : { path, body: { ...body, version } };
}

/**
 * Renews entries one after another. While another phone's hand is unaccounted for, each hand waits
 * for its own comparison. Its old version could by chance be the present one, and go in unseen.
 * @param {State} state
 * @param {Entry[]} entries
 * @param {Hand[]} rivals
 * @param {Entry} [approved]
 * @returns {State}
 */
function requeue(state, entries, rivals, approved) {
  let game = ahead(state.view, state.sent);
  const queue = entries.map((entry) => {
    const write = renewed(game, entry);
    const waits = !write || (entry !== approved && addsHand(entry) && rivals.length > 0);
    // A refused request does not use up its key, so the entry keeps its place in storage.
    const next = {
      ...entry,
      ...write,
      seen: game.hands.length,
      rivals: rivals.map((hand) => hand.id),
      problem: waits ? STALE : null,
      failed: false,
    };
    if (write) game = after(state.view, game, next);
    return next;
  });
  return { ...state, queue };
}

/** @param {State} state */
export function sendAnyway(state) {
  const { entry, rivals } = comparison(state);
  return requeue(state, state.queue, rivals, entry);
}

/**
 * Release 0.1.0 gave an unsent hand no id, so its undo is known by its number.
 * @param {Entry} later
 * @param {Entry} entry
 */
const isAbout = (later, entry) =>
  subjectOf(later) === subjectOf(entry) ||
  (kindOf(later) === 'void' && !later.hand?.id && later.hand?.number === entry.body.number);

/**
 * Drops the first entry, with any that undo it or put it back.
 * @param {State} state
 */
export function dropMine(state) {
  const { entry, rivals, twin } = comparison(state);
  const rest = state.queue.filter((each) => !isAbout(each, entry));
  const unmatched = rivals.filter((hand) => hand !== twin);
  // If an undo is dropped, its hand still stands, and must not be saved a second time.
  const stillStands = kindOf(entry) === 'void' && state.draft.undone?.id === subjectOf(entry);
  const draft = stillStands ? BLANK : state.draft;
  return { ...requeue(state, rest, unmatched), draft, undone: null };
}

/**
 * A refused entry that was undone straight away needs nobody's decision. One that was refused for
 * lack of rights is left, because an earlier try may have been recorded.
 * @param {State} state
 */
export function withoutUndoneRefusal(state) {
  const [entry, next, ...rest] = state.queue;
  const undone =
    [409, 422].includes(entry?.problem?.status ?? 0) &&
    next &&
    kindOf(next).endsWith('void') &&
    isAbout(next, entry) &&
    !rest.some((each) => isAbout(each, entry));
  return undone ? dropMine(state) : state;
}

/**
 * Sends the first entry again as it is, such as after signing in.
 * @param {State} state
 * @returns {State}
 */
export function retry(state) {
  const [entry, ...rest] = state.queue;
  return { ...state, queue: [{ ...entry, problem: null, failed: false }, ...rest] };
}
