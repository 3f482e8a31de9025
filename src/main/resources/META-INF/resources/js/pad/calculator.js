// Gives the calculator its pad. Without this, it is a plain form with one line to type tiles on.

import { lineOf } from './line.js';
import { createPad } from './pad.js';
import { stateOf } from './state.js';

/** Under these rules, the pad offers and asks whatever matters under any preset. */
const RULES = {
  base: 'san-francisco',
  minimum: 0,
  cap: 13,
  flowers: true,
  sevenPairs: true,
  pureNineGates: true,
  lastDiscardScores: true,
  bonusTileIsKong: true,
};

const form = /** @type {HTMLFormElement} */ (document.querySelector('#calculator'));
const root = /** @type {HTMLElement} */ (form.querySelector('.pad'));
const pad = createPad(root, compare, form.dataset.action);

function seats() {
  const fields = new FormData(form);
  const [round, winner, discarder] = ['round', 'winner', 'discarder'].map((name) =>
    String(fields.get(name)),
  );
  return { round, winner, discarder };
}

/** @param {Partial<import('./state.js').Claim>} [claim] */
function open(claim) {
  const { round, winner, discarder } = seats();
  const source = discarder === 'self' ? { selfDraw: true } : { discarder };
  pad.open({ rules: RULES, roundWind: round, winner, ...source }, claim);
}

/** @param {import('./state.js').Claim} claim */
function compare(claim) {
  const state = stateOf(claim);
  const query = new URLSearchParams({ tiles: lineOf(state), ...seats() });
  if (state.exposed !== undefined) query.set('exposed', state.exposed ? 'yes' : 'no');
  state.conditions.forEach((id) => query.append('conditions', id));
  location.assign(`/calculator?${query}`);
}

form.addEventListener('change', ({ target }) => {
  if (target instanceof HTMLSelectElement) open(pad.claim());
});
// Going back to this page finds a pad that has already been used.
addEventListener('pageshow', (event) => event.persisted && open(pad.claim()));
open({ hand: JSON.parse(form.dataset.hand || '{}') });
