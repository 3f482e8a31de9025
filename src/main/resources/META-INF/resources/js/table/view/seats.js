// The felt: the seats, the deal and the question that the next tap answers.

/** @import { Draft, State } from '../types.js' */
/** @import { Scene } from '../scene.js' */
/** @import { Drawing, Page } from './parts.js' */
import { find, findAll, press, say, signed } from '../../dom.js';
import { seatWind } from '../deal.js';
import { activeWin, step } from '../draft.js';
import { tapSeat } from '../state.js';
import { write } from './parts.js';

/**
 * @param {Draft} draft
 * @param {string} player
 */
function role(draft, player) {
  if (draft.side?.payer === player) return 'payer';
  if (draft.type !== 'win') return draft.offender === player ? 'false-win' : '';
  if (draft.wins.some((win) => win.winner === player)) return 'winner';
  if (draft.wins.some((win) => win.liable === player)) return 'liable';
  return draft.discarder === player ? 'discarder' : '';
}

/**
 * @param {string} player
 * @param {string} part
 * @param {Scene} scene
 */
function caption(player, part, { chairs, deal, windsShown }) {
  const shown = windsShown ? deal : null;
  return [
    shown && say(`wind.${seatWind(chairs, shown.dealer, player)}`),
    part ? say(`table.${part}`) : player === shown?.dealer && say('table.dealer'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * @param {number} chair
 * @param {State} state
 * @param {Scene} scene
 */
function drawSeat(chair, { draft }, scene) {
  const { game, names, chairs, deal, paid } = scene;
  const selector = `[data-chair="${chair}"]`;
  const seat = find(selector);
  const player = chairs[chair];
  seat.hidden = !player;
  if (!player) return;
  const part = role(draft, player);
  Object.assign(seat.dataset, { role: part, player });
  seat.classList.toggle('dealer', scene.windsShown && player === deal?.dealer);
  seat.disabled = !(deal || draft.side) || scene.held;
  press(seat, part);
  write(`${selector} small`, caption(player, part, scene));
  write(`${selector} bdi`, names[player]);
  write(`${selector} .total`, signed(game.totals[player] ?? 0));
  write(`${selector} .payment`, paid ? signed(paid[player]) : '');
}

/**
 * @param {Draft} draft
 * @param {Scene} scene
 */
function heading(draft, { game, deal, windsShown }) {
  if (game.voided) return say('table.void');
  if (!deal) return say('table.over');
  if (draft.editing) return say(`table.editing-${draft.editing.change}`, deal.number);
  if (!windsShown) return say('table.hand-alone', deal.number);
  return say('table.hand', deal.number, say(`wind.${deal.roundWind}`));
}

/**
 * @param {Draft} draft
 * @param {Scene} scene
 */
function prompt(draft, { deal, names, refusal, held }) {
  const next = step(draft);
  if (held || !(deal || draft.side)) return '';
  if (next === 'save' && refusal) return say('table.ask-faan');
  if (next === 'winner' && draft.unclaimed) return say('table.ask-instead');
  if (next !== 'faan' || draft.winners === 1) return say(`table.ask-${next}`);
  return say('table.ask-whose-faan', names[activeWin(draft)?.winner ?? '']);
}

/**
 * @param {Page} page
 * @returns {Drawing}
 */
export function seats(page) {
  for (const seat of findAll('.seat')) {
    seat.onclick = () =>
      page.apply((state, context) => tapSeat(state, context, seat.dataset.player));
  }
  return (state, scene) => {
    [0, 1, 2, 3].forEach((chair) => drawSeat(chair, state, scene));
    write('#deal', heading(state.draft, scene));
    write('#prompt', prompt(state.draft, scene));
    find('#table').classList.toggle('editing', Boolean(state.draft.editing));
  };
}
