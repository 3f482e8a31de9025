// Points that move during a hand: the club's own buttons, and a form for anything else.

/** @import { Drawing, Page } from './parts.js' */
import { button, find, findAll, press, say } from '../../dom.js';
import { paySide } from '../entries.js';
import { transfers } from '../prices.js';
import { enqueue, tapSideButton } from '../state.js';
import { offer, redraw } from './parts.js';

const EVERYBODY = 'everybody';

/**
 * @param {Page} page
 * @param {string[]} seats
 */
function submit(page, seats) {
  const { reason, payer, payee, points } = find('#side form').elements;
  /** @param {string} chosen */
  const players = (chosen) => (chosen === EVERYBODY ? seats : [chosen]);
  const paid = transfers(players(payer.value), players(payee.value), points.valueAsNumber);
  page.apply((state, context) =>
    enqueue(state, context, (game) => paySide(game, reason.value.trim(), paid)),
  );
}

function requireTwoParties() {
  const { payer, payee } = find('#side form').elements;
  payee.setCustomValidity(payer.value === payee.value ? say('table.side-same') : '');
}

/**
 * @param {Page} page
 * @returns {Drawing}
 */
export function sidePayments(page) {
  find('#side form').onchange = requireTwoParties;
  return ({ view, draft }, { game, names, idle }) => {
    const buttons = view.sideButtons ?? [];
    redraw('#side-buttons', buttons, () =>
      buttons.map((each) =>
        button(each.name, () => page.apply((state) => tapSideButton(state, each))),
      ),
    );
    findAll('#side-buttons button').forEach((key, index) => {
      key.disabled = !idle && !draft.side;
      press(key, draft.side?.button.id === buttons[index].id);
    });
    find('#pay').disabled = !idle;
    find('#pay').onclick = () => {
      /** @type {[string, string][]} */
      const parties = game.seats.map((player) => [player, names[player]]);
      parties.push([EVERYBODY, say('table.side-everybody')]);
      find('#side form').reset();
      offer('#side [name=payer]', parties, EVERYBODY);
      offer('#side [name=payee]', parties, game.seats[0]);
      requireTwoParties();
      find('#side form').onsubmit = () => submit(page, game.seats);
      find('#side').showModal();
    };
  };
}
