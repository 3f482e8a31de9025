// Every change to the page's state, as a pure function from one state to the next. The page stores
// and sends whatever these put in the queue.

/** @import { Claim, Context, Draft, Entry, Game, Hand, Quote, SideButton, SidePayment, State, Target, View, Write } from './types.js' */
import { gameOf } from './ahead.js';
import { rivalsOfNew, STALE, withoutUndoneRefusal } from './conflict.js';
import { startingAt } from './deal.js';
import * as drafts from './draft.js';
import * as entries from './entries.js';
import { transfers } from './prices.js';
import { latest, questionFor, sceneOf } from './scene.js';

const MAX_OWN_HANDS = 20;

/** @typedef {Partial<Pick<State, 'view' | 'sent' | 'draft' | 'undone' | 'ownHands' | 'bench' | 'windsWanted'>>} Kept */

/** @type {Partial<Record<import('./entries.js').Kind, string>>} */
const NEWS = {
  hand: 'table.saved',
  restore: 'table.saved',
  void: 'table.undone',
  side: 'table.side-saved',
  'side-void': 'table.side-undone',
};

/**
 * The browser may have served the page from its cache, older than what the phone last saw.
 * @param {View} served
 * @param {Kept} kept
 * @returns {State}
 */
export const opened = (served, kept) => ({
  view: kept.view && kept.view.seq > served.seq ? kept.view : served,
  sent: (kept.sent ?? []).map((entry) => ({ ...entry, recalled: true })),
  queue: [],
  draft: kept.draft ?? drafts.BLANK,
  undone: kept.undone ?? null,
  ownHands: kept.ownHands ?? [],
  bench: kept.bench ?? [],
  quotes: {},
  news: null,
  connection: 'up',
  windsWanted: kept.windsWanted ?? false,
});

/**
 * Whether the view still lacks an acknowledged entry.
 * @param {View} view
 * @param {Entry} entry
 */
const lacks = (view, entry) => entries.versionOf(entry) >= view.game.version;

/**
 * Any view is newer than a recalled entry. If it lacks one, the server was restored from a backup.
 * @param {State} state
 * @param {View} view
 * @returns {State}
 */
export function viewed(state, view) {
  const sent = state.sent.filter((entry) => !entry.recalled && lacks(view, entry));
  return { ...state, view, sent };
}

/**
 * Takes in the outbox as it is now. A refusal may bring a newer game than the last poll did.
 * @param {State} state
 * @param {Entry[]} queue
 * @returns {State}
 */
export function queued(state, queue) {
  const game = queue[0]?.problem?.game;
  const newer = game && game.version > state.view.game.version;
  return withoutUndoneRefusal({
    ...(newer ? viewed(state, { ...state.view, game }) : state),
    queue,
  });
}

/**
 * @param {State} state
 * @param {Entry} entry
 * @param {{ id: string, number?: number, hand?: string }} answer
 * @returns {State}
 */
export function acknowledged(state, entry, answer) {
  const kind = entries.kindOf(entry);
  const done = { ...entry, problem: null, sent: true };
  const { sent, draft, undone } = entries.withId(
    { sent: [...state.sent, done], draft: state.draft, undone: state.undone },
    entry.key,
    entries.createdId(entry, answer),
  );
  const own = { hand: answer.id, restore: answer.hand }[/** @type {string} */ (kind)];
  const message = NEWS[kind];
  return {
    ...state,
    sent: sent.filter((each) => lacks(state.view, each)),
    draft,
    undone,
    ownHands: own ? [...state.ownHands, own].slice(-MAX_OWN_HANDS) : state.ownHands,
    news: message ? { message, number: answer.number } : null,
  };
}

/**
 * @param {State} state
 * @param {string} question
 * @param {Quote} quote
 * @returns {State}
 */
export const quoted = (state, question, quote) => ({
  ...state,
  quotes: { ...state.quotes, [question]: quote },
});

/**
 * The first tap fixes which hand this is, so that one logged meanwhile by another phone is noticed.
 * @param {State} state
 * @param {(draft: Draft) => Draft} change
 * @returns {State}
 */
export function edit(state, change) {
  const draft = change(state.draft);
  if (drafts.isBlank(draft)) return clear(state);
  const base = draft.base ?? { number: gameOf(state).hands.length + 1 };
  return { ...state, draft: { ...draft, base }, news: null };
}

/**
 * @param {State} state
 * @returns {State}
 */
export const clear = (state) => ({ ...state, draft: drafts.BLANK, quotes: {}, news: null });

/**
 * @param {State} state
 * @param {Context} context
 * @param {(game: Game) => Write} write
 * @returns {State}
 */
export function enqueue(state, { key }, write) {
  const game = gameOf(state);
  const order = Math.max(0, ...state.queue.map((entry) => entry.order)) + 1;
  const entry = { ...write(game), key, order, game: game.id, seen: game.hands.length };
  return { ...state, queue: [...state.queue, entry], undone: null, news: null };
}

/**
 * @param {State} state
 * @param {SideButton} button
 */
export const tapSideButton = (state, button) =>
  edit(state, ({ side }) =>
    side?.button.id === button.id
      ? drafts.BLANK
      : { ...drafts.BLANK, type: 'side', side: { button } },
  );

/**
 * A side payment is saved as soon as its players are known.
 * @param {State} state
 * @param {Context} context
 * @param {string} player
 * @returns {State}
 */
export function tapSeat(state, context, player) {
  const { side } = state.draft;
  if (!side) return edit(state, (draft) => drafts.tapSeat(draft, player));
  const { button, payer } = side;
  if (button.kind === 'one-pays' && (!payer || payer === player)) {
    return edit(state, (draft) => ({
      ...draft,
      side: { button, payer: payer ? undefined : player },
    }));
  }
  return enqueue(clear(state), context, (game) => {
    const points =
      button.kind === 'pays-each'
        ? transfers([player], game.seats, button.points)
        : transfers(payer ? [payer] : game.seats, [player], button.points);
    return entries.paySide(game, button.name, points);
  });
}

/**
 * @param {State} state
 * @param {Claim} claim
 * @param {number} [faan] if the pad has already asked the scorer
 */
export function showTiles(state, claim, faan) {
  const shown = edit(state, (draft) => drafts.showTiles(draft, claim));
  const win = drafts.activeWin(shown.draft);
  const question = win && faan !== undefined && questionFor(shown, win);
  return question ? quoted(shown, question, { faan }) : shown;
}

/**
 * Whether a hand has the players and the deal that a new one would have.
 * @param {Hand} hand
 * @param {Game} game
 */
const isNext = (hand, { next, seats }) =>
  next?.roundWind === hand.roundWind &&
  startingAt(seats, seats.indexOf(next.dealer)).join() === hand.seats.join();

/**
 * Queues the draft. A correction of an older hand is previewed instead, and does not come here.
 * @param {State} state
 * @param {Context} context
 * @returns {State}
 */
export function save(state, context) {
  const { game, play, canSave } = sceneOf(state);
  const { fixing, undone } = state.draft;
  if (!canSave) return state;
  // Only putting a hand back can name a player who has left, or add to a game that was ended.
  const putsBack = undone && (fixing || !isNext(undone, game));
  const write = putsBack
    ? entries.restoreHand(game, undone, context.reasons.redo, play)
    : entries.logHand(game, play);
  const [first, ...rest] = state.queue;
  if (fixing && first?.key === fixing) {
    // It keeps its version, so that a hand logged while it was being fixed is still noticed.
    const body = { ...write.body, number: first.body.number, version: first.body.version };
    const fixed = { ...first, body, hand: write.hand, problem: null, failed: false };
    return { ...clear(state), queue: [fixed, ...rest] };
  }
  const rivals = rivalsOfNew(state, play, context.now);
  const held = rivals.length ? { rivals, problem: STALE } : {};
  return enqueue(clear(state), context, () => ({ ...write, ...held }));
}

/**
 * Brings the refused first entry back as the draft. It stays in the queue until it is saved again.
 * @param {State} state
 */
export function fix(state) {
  const [entry] = state.queue;
  const draft = { ...drafts.fromPlay(entry.hand ?? { type: 'win' }), fixing: entry.key };
  return edit(state, () =>
    entries.kindOf(entry) === 'restore'
      ? { ...draft, undone: /** @type {Hand} */ (entry.hand) }
      : drafts.seatedOnly(draft, gameOf(state).seats),
  );
}

/**
 * An entry that was ever tried may have arrived, so only an untried one is simply dropped.
 * @param {State} state
 * @param {string} id
 * @returns {Entry | undefined} the last entry, if it is about this and was never tried
 */
function droppable({ queue }, id) {
  const last = queue.at(-1);
  return last && !last.tried && entries.subjectOf(last) === id ? last : undefined;
}

/**
 * @param {State} state
 * @param {Context} context
 * @param {SidePayment} side
 * @returns {State}
 */
export function voidSide(state, context, side) {
  const without = droppable(state, side.id)
    ? { ...state, queue: state.queue.slice(0, -1) }
    : enqueue(state, context, (game) => entries.voidSide(game, side, context.reasons.undo));
  return { ...without, undone: { side } };
}

/**
 * Takes back the latest side payment or hand. A hand comes back as the draft.
 * @param {State} state
 * @param {Context} context
 * @returns {State}
 */
export function undo(state, context) {
  const { game, canUndo } = sceneOf(state);
  const { hand, side } = latest(game);
  if (side && canUndo) return voidSide(state, context, side);
  if (!hand || !canUndo) return state;
  const dropped = droppable(state, hand.id);
  const without = dropped
    ? { ...state, queue: state.queue.slice(0, -1) }
    : enqueue(state, context, () => entries.voidLastHand(game, context.reasons.undo));
  const draft = { ...drafts.fromPlay(hand), undone: dropped?.key === hand.id ? undefined : hand };
  return edit({ ...without, undone: { hand, dropped } }, () => draft);
}

/**
 * A hand can be put back only while no other has taken its place.
 * @param {State} state
 */
export function canRedo(state) {
  const { undone, draft, queue } = state;
  if (!undone || draft.editing || queue.some((entry) => entry.problem)) return false;
  return !undone.hand || undone.hand.number === gameOf(state).hands.length + 1;
}

/**
 * @param {State} state
 * @param {Context} context
 * @returns {State}
 */
export function redo(state, context) {
  if (!state.undone || !canRedo(state)) return state;
  const { hand, side, dropped } = state.undone;
  const cleared = { ...(hand ? clear(state) : state), undone: null };
  if (!dropped && droppable(state, hand?.id ?? side?.id ?? '')) {
    return { ...cleared, queue: state.queue.slice(0, -1) };
  }
  return enqueue(cleared, context, (game) => {
    if (!hand) return entries.paySide(game, side?.reason ?? '', side?.points ?? {});
    if (dropped?.key === hand.id) return entries.logHand(game, dropped.hand ?? hand);
    return entries.restoreHand(game, hand, context.reasons.redo, dropped?.body.replacement && hand);
  });
}

/**
 * @param {State} state
 * @param {Target} target
 */
export function startCorrection(state, target) {
  const { hand, change } = target;
  const draft = hand && change === 'replacement' ? drafts.fromPlay(hand) : drafts.BLANK;
  return edit(state, () => ({ ...draft, editing: target }));
}

/**
 * @param {State} state
 * @returns {State}
 */
export const corrected = (state) => ({
  ...(state.draft.editing ? clear(state) : state),
  undone: null,
  news: { message: 'table.correction-saved' },
});
