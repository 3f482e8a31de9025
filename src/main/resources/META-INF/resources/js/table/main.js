// The page at the table. It holds the one state, and connects it to the screen, the phone's storage
// and the server. What a tap does is decided in state.js.

/** @import { State, Target } from './types.js' */
/** @import { Page } from './view/parts.js' */
import { get, newKey, request } from '../api.js';
import { serverNow, synchronise } from '../clock.js';
import { find, say } from '../dom.js';
import { outbox, revise, unsent } from '../outbox.js';
import { rememberAsLastTable } from '../room/last-table.js';
import { forget, keep, names, recall } from '../store.js';
import { keepAwake } from './awake.js';
import { isShutOut } from './conflict.js';
import { correctionOf, seatSwapOf } from './correction.js';
import { guardAgainstDoubleTaps } from './double-tap.js';
import { keepOfflineCopy } from './offline-copy.js';
import { openQuestions, sceneOf } from './scene.js';
import { acknowledged, opened, queued, quoted, save, startCorrection, viewed } from './state.js';
import { chairs } from './view/chair-dialog.js';
import { claimKeys } from './view/claim-keys.js';
import { CorrectionDialog } from './view/correction-dialog.js';
import { gameControls } from './view/game-controls.js';
import { held } from './view/held.js';
import { history } from './view/history.js';
import { keys } from './view/keys.js';
import { seats } from './view/seats.js';
import { sidePayments } from './view/side-payments.js';
import { drawStatus } from './view/status.js';
import { connectTiles } from './view/tile-dialog.js';

const POLL_MS = 1000;
/** A phone's rights can change while the club's log does not, so now and then it asks afresh. */
const POLLS_PER_FULL_READ = 30;
const KEPT = /** @type {const} */ ([
  'view',
  'sent',
  'draft',
  'undone',
  'ownHands',
  'bench',
  'windsWanted',
]);

const served = JSON.parse(find('#table').dataset.view);
const { id } = served.game;
const reasons = { undo: say('table.undo-reason'), redo: say('houseplay.restore-reason') };
/** @type {Set<string>} */
const beingAsked = new Set();
const polls = { started: 0, answered: 0 };
let state = opened(served, Object.fromEntries(KEPT.map((part) => [part, recall(`${part}.${id}`)])));

/** @type {Page} */
const page = { state: () => state, apply, refresh: () => poll(true) };
const correction = new CorrectionDialog(page);
const drawings = [
  seats(page),
  claimKeys(page),
  keys(page, saveOrPreview),
  sidePayments(page),
  chairs(page),
  gameControls(page),
  held(page),
  history(page, correct, swapSeats),
  drawStatus,
];

/** @type {Page['apply']} */
function apply(change) {
  const before = state;
  const queue = unsent(id);
  state = change(queued(state, queue), { key: newKey(), now: serverNow(), reasons });
  // The queue is stored first, so that a hand is always in the draft or in the queue.
  if (state.queue !== queue) revise(queue, state.queue);
  KEPT.filter((part) => state[part] !== before[part]).forEach((part) =>
    keep(`${part}.${id}`, state[part]),
  );
  const scene = sceneOf(state);
  drawings.forEach((draw) => draw(state, scene));
  keepAwake(scene.game.next !== null || state.queue.length > 0);
  openQuestions(state).forEach(ask);
}

/** @param {string} question */
async function ask(question) {
  if (beingAsked.has(question)) return;
  beingAsked.add(question);
  const { answer, problem } = await request('score', { body: question });
  const refused = [400, 422].includes(problem?.status);
  const quote = refused ? { refusal: problem.detail } : answer?.patterns && answer;
  if (quote) apply((now) => quoted(now, question, quote));
  beingAsked.delete(question);
}

function saveOrPreview() {
  const { editing } = state.draft;
  const { play, canSave } = sceneOf(state);
  if (!editing) return apply(save);
  if (!canSave) return;
  const title = say(`table.title-${editing.change}`, editing.number);
  correction.open(title, (game) => correctionOf(game, editing, play));
}

/** @param {Target} target */
function correct(target) {
  if (target.change === 'void') {
    correction.open(say('table.title-void', target.number), (game) => correctionOf(game, target));
  } else {
    apply((now) => startCorrection(now, target));
    scrollTo(0, 0);
  }
}

function swapSeats() {
  correction.open(say('table.swap-seats'), seatSwapOf, Object.keys(state.view.names));
}

/** @param {boolean} afresh whether to read the game even if the club's log has not grown */
async function poll(afresh) {
  const since = afresh ? '' : `?since=${state.view.seq}`;
  const turn = ++polls.started;
  const { ok, answer, problem } = await get(`games/${id}/table${since}`);
  // Only the latest request's answer is used. Preferring the longest log would fail after a
  // restore.
  if (turn < polls.answered) return;
  polls.answered = turn;
  // A wifi login page may answer in JSON too.
  const view = answer?.game?.id === id ? answer : undefined;
  const reached = view || (ok && !answer);
  /** @type {State['connection']} */
  const connection = isShutOut(problem) ? 'shut-out' : reached ? 'up' : 'down';
  apply((now) => ({ ...(view ? viewed(now, view) : now), connection }));
}

async function follow() {
  let copyKept = false;
  for (let turn = 0; ; turn++) {
    if (!document.hidden) {
      await poll(turn % POLLS_PER_FULL_READ === 0 || state.connection !== 'up');
      if (!copyKept && state.connection === 'up') {
        synchronise();
        copyKept = true;
        keepOfflineCopy().then((kept) => (copyKept = kept));
      }
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** To save space, only games with something still to send or to save are kept. */
function forgetOtherGames() {
  for (const name of KEPT.flatMap((part) => names(`${part}.`))) {
    const game = name.slice(name.indexOf('.') + 1);
    const hasDraft = recall(`draft.${game}`)?.base;
    if (game !== id && !unsent(game).length && !hasDraft) forget(name);
  }
}

outbox.addEventListener('change', () => apply((now) => now));
outbox.addEventListener('sent', (event) => {
  const { entry, answer } = /** @type {CustomEvent} */ (event).detail;
  if (entry.game !== id) return;
  apply((now) => acknowledged(now, entry, answer));
  poll(true);
});
connectTiles(page, saveOrPreview);
guardAgainstDoubleTaps();
forgetOtherGames();
rememberAsLastTable();
apply((now) => now);
follow();
