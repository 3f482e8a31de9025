// The keys that say what a win is worth: the faan, the patterns, and the scorer's verdict on them.

/** @import { Call, Claim, State } from '../types.js' */
/** @import { Scene } from '../scene.js' */
/** @import { Drawing, Page } from './parts.js' */
import { button, findAll, make, press, say } from '../../dom.js';
import { activeWin, call, count, needsScorer } from '../draft.js';
import { quoteFor } from '../scene.js';
import { edit } from '../state.js';
import { patternName, redraw } from './parts.js';

/** Two rows of five fit a small phone. */
const MAX_CHIPS_IN_SIGHT = 10;

/**
 * @param {Page} page
 * @param {number} faan
 */
const faanKey = (page, faan) =>
  Object.assign(
    button(faan, () => page.apply((state) => edit(state, (draft) => count(draft, faan)))),
    { value: faan },
  );

/**
 * @param {Page} page
 * @param {Call} pattern
 */
function chip(page, pattern) {
  const key = button(patternName(pattern), () =>
    page.apply((state) => edit(state, (draft) => call(draft, pattern))),
  );
  key.dataset.call = pattern.id;
  return key;
}

/**
 * @param {Page} page
 * @param {State} state
 */
function buildKeys(page, { view: { rules, calls = [] } }) {
  const { minimum, cap } = rules;
  redraw('#faan', [minimum, cap], () =>
    Array.from({ length: cap - minimum + 1 }, (_, index) => faanKey(page, minimum + index)),
  );
  const inSight = calls.filter((each) => each.usual).slice(0, MAX_CHIPS_IN_SIGHT);
  const rest = calls.filter((each) => !inSight.includes(each));
  redraw('#calls', inSight, () => inSight.map((each) => chip(page, each)));
  redraw('#other-calls', rest, () => rest.map((each) => chip(page, each)));
}

/**
 * Beside tiles, only a house pattern can be called.
 * @param {State} state
 * @param {Call} [pattern]
 */
function canCall({ draft }, pattern) {
  const win = activeWin(draft);
  if (!win || !pattern) return false;
  if (win.called?.includes(pattern.id)) return true;
  const suits = pattern.selfDraw === undefined || pattern.selfDraw === Boolean(draft.selfDraw);
  return suits && (pattern.house || !win.hand);
}

/**
 * @param {State} state
 * @param {Claim} [claim]
 */
function markKeys(state, claim) {
  for (const key of findAll('#faan button')) {
    key.disabled = !activeWin(state.draft);
    press(key, claim && !needsScorer(claim) && claim.faan === Number(key.value));
  }
  for (const key of findAll('.calls button')) {
    const times = claim?.called?.filter((id) => id === key.dataset.call).length ?? 0;
    const pattern = state.view.calls?.find((each) => each.id === key.dataset.call);
    key.disabled = !canCall(state, pattern);
    key.dataset.times = times > 1 ? `×${times}` : '';
    press(key, times);
  }
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {{ faan?: number, text: string }}
 */
function verdict(state, { refusal }) {
  const win = activeWin(state.draft);
  if (refusal) return { text: refusal };
  if (!win || !needsScorer(win)) return { text: state.draft.note ?? '' };
  const quote = quoteFor(state, win);
  if (!quote) return { text: state.connection === 'down' ? say('table.scored-later') : '…' };
  const reasons = (quote.patterns ?? []).map((each) => `${patternName(each)} ${each.faan}`);
  return { faan: quote.faan, text: reasons.join(' · ') };
}

/**
 * @param {Page} page
 * @returns {Drawing}
 */
export const claimKeys = (page) => (state, scene) => {
  buildKeys(page, state);
  markKeys(state, activeWin(state.draft) ?? state.draft.unclaimed);
  const { faan, text } = verdict(state, scene);
  for (const selector of ['#worth', '#other-worth']) {
    redraw(selector, [faan, text], () => [
      faan !== undefined && make('span', { className: 'faan' }, say('story.faan', faan)),
      make('span', { className: scene.refusal ? 'loss' : '' }, ' ', text),
    ]);
  }
};
