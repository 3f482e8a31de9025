// What follows from the state: whose hand is being entered, what it would pay, and what may be done.

/** @import { BenchPlayer, Deal, Game, Play, Quote, State, Win } from './types.js' */
import { gameOf, wasEnded } from './ahead.js';
import { chairsDuring, dealAfter, seatWind } from './deal.js';
import { asPlay, isBlank, needsScorer, step } from './draft.js';
import { kindOf } from './entries.js';
import { payments } from './prices.js';

/** @typedef {ReturnType<typeof sceneOf>} Scene */

/**
 * The chairs and the deal that the draft is for: the next hand's, or those of an older hand.
 * @param {State} state
 * @param {Game} game
 * @returns {{ chairs: string[], deal: Deal | null }}
 */
function placeOf({ view, draft }, game) {
  const older = draft.editing?.hand ?? draft.undone;
  if (older) return { chairs: chairsDuring(older, game.seats), deal: older };
  return { chairs: game.seats, deal: draft.editing ? dealAfter(view.rules, game) : game.next };
}

/**
 * Who won, from whom and in which wind, as `POST score` takes it.
 * @param {State} state
 * @param {Win} win
 * @returns {import('../pad/offers.js').Win | null} null until that is known
 */
export function circumstances(state, win) {
  const { chairs, deal } = placeOf(state, gameOf(state));
  const { discarder, selfDraw } = state.draft;
  if (!deal || !(discarder || selfDraw)) return null;
  return {
    rules: state.view.rules,
    roundWind: deal.roundWind,
    winner: seatWind(chairs, deal.dealer, win.winner),
    ...(discarder ? { discarder: seatWind(chairs, deal.dealer, discarder) } : { selfDraw }),
  };
}

/**
 * @param {State} state
 * @param {Win} win
 * @returns {string | null} the body of the request that gives its faan
 */
export function questionFor(state, win) {
  const known = needsScorer(win) && circumstances(state, win);
  const called = win.called?.length ? win.called : undefined;
  return known ? JSON.stringify({ ...known, hand: win.hand, called }) : null;
}

/**
 * @param {State} state
 * @param {Win} win
 * @returns {Quote | undefined}
 */
export const quoteFor = (state, win) => state.quotes[questionFor(state, win) ?? ''];

/** @param {State} state */
export const openQuestions = (state) =>
  state.draft.wins
    .flatMap((win) => questionFor(state, win) ?? [])
    .filter((question) => !state.quotes[question]);

/**
 * The draft as a hand, with whatever faan the scorer has given.
 * @param {State} state
 * @returns {Play}
 */
function playOf(state) {
  const wins = state.draft.wins.map((win) =>
    needsScorer(win) ? { ...win, faan: quoteFor(state, win)?.faan } : win,
  );
  return asPlay({ ...state.draft, wins });
}

/**
 * What Undo would take back: the last hand, or a side payment that came after it.
 * @param {Game} game
 */
export function latest({ hands, sidePayments }) {
  const side = sidePayments?.at(-1);
  return side && side.afterHands >= hands.length ? { side } : { hand: hands.at(-1) };
}

/** @param {State} state */
function namesOf({ view, sent, queue, bench }) {
  const guests = [...sent, ...queue].filter((entry) => kindOf(entry) === 'guest');
  return {
    ...Object.fromEntries(guests.map(({ key, body }) => [key, body.name ?? ''])),
    ...Object.fromEntries(bench.map(({ id, name }) => [id, name])),
    ...view.names,
  };
}

/**
 * Who could sit down. The server's list lacks those who got up since it was read.
 * @param {State} state
 * @returns {BenchPlayer[]}
 */
export function benchOf(state) {
  const { seats } = gameOf(state);
  const names = namesOf(state);
  const leavers = new Set(
    [...state.sent, ...state.queue].flatMap(({ body }) => body.leaving ?? []),
  );
  return [
    ...state.bench.filter(({ id }) => !leavers.has(id)),
    ...[...leavers].map((id) => ({ id, name: names[id], waiting: true })),
  ].filter(({ id }) => !seats.includes(id));
}

/** @param {State} state */
function verdictOf(state) {
  const { draft } = state;
  const wins = draft.type === 'win' ? draft.wins : [];
  const refusal = wins.map((win) => quoteFor(state, win)?.refusal).find(Boolean);
  return { refusal, complete: step(draft) === 'save' && !refusal };
}

/** @param {State} state */
export function sceneOf(state) {
  const { view, draft, queue } = state;
  const game = gameOf(state);
  const { chairs, deal } = placeOf(state, game);
  const { refusal, complete } = verdictOf(state);
  const play = playOf(state);
  const waiting = queue.some((entry) => entry.problem);
  const idle = isBlank(draft) && !waiting && !game.voided;
  return {
    game,
    names: namesOf(state),
    chairs,
    deal,
    play,
    refusal,
    paid: complete ? payments(view, chairs, play) : null,
    /** Whether a person must decide about the first entry before anything else is entered. */
    held: Boolean(queue[0]?.problem) && draft.fixing !== queue[0].key,
    /** Whether nothing is being entered or decided. */
    idle,
    ended: !game.voided && wasEnded(view, game),
    canSave: complete && Boolean(deal),
    canUndo: idle && Object.values(latest(game)).some(Boolean),
    // Tiles are scored by the winds, so the table must be able to check them.
    windsShown: !game.dropIn || state.windsWanted || draft.wins.some((win) => win.hand),
  };
}
