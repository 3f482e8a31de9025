// Setting the dealer, ending the game, and what can follow its end.

/** @import { Game, Write } from '../types.js' */
/** @import { Drawing, Page } from './parts.js' */
import { newKey, post } from '../../api.js';
import { button, find, press, say } from '../../dom.js';
import { WINDS } from '../deal.js';
import { finish, reopen, setDeal } from '../entries.js';
import { sceneOf } from '../scene.js';
import { enqueue } from '../state.js';
import { offer, RUNS_TABLE, write } from './parts.js';

/**
 * @param {Page} page
 * @param {(game: Game) => Write} entry
 */
const send = (page, entry) => page.apply((state, context) => enqueue(state, context, entry));

/** @param {Page} page */
function openDialog(page) {
  const { view, windsWanted } = page.state();
  const { game, names, ended } = sceneOf(page.state());
  find('#winds').hidden = !game.dropIn;
  find('#winds input').checked = windsWanted;
  find('#set-deal').hidden = !RUNS_TABLE || ended;
  find('#finish').hidden = !RUNS_TABLE || !game.next;
  offer(
    '#set-deal select',
    WINDS.slice(0, view.rules.winds).map((wind) => [wind, say(`wind.${wind}`)]),
    (game.next ?? game.hands.at(-1))?.roundWind ?? 'east',
  );
  const dealers = game.seats.map((player) => {
    const key = button(
      names[player],
      () => {
        find('#game').close();
        send(page, (now) => setDeal(now, find('#set-deal select').value, player));
        page.apply((state) => ({ ...state, windsWanted: true }));
      },
      'careful',
    );
    press(key, player === game.next?.dealer);
    return key;
  });
  find('#dealers').replaceChildren(...dealers);
  find('#game').showModal();
}

/**
 * Only the server can start a game, so this needs the network. Asking twice gives the same game.
 * @param {Page} page
 */
async function startNext(page) {
  const { answer, problem } = await post(`games/${page.state().view.game.id}/next`, {}, newKey());
  if (answer?.page) return location.assign(`${answer.page}/table`);
  const textContent = problem?.detail ?? say('table.next-needs-network');
  Object.assign(find('#over .problem'), { hidden: false, textContent });
}

/**
 * @param {Page} page
 * @returns {Drawing}
 */
export function gameControls(page) {
  find('#open-game').onclick = () => openDialog(page);
  find('#winds input').onchange = () =>
    page.apply((state) => ({ ...state, windsWanted: find('#winds input').checked }));
  find('#finish').onclick = () => send(page, finish);
  find('#reopen').onclick = () => send(page, reopen);
  find('#next-game').onclick = () => startNext(page);
  return ({ queue }, { game, deal, held, idle, ended }) => {
    const goesOn = RUNS_TABLE && !game.round && !game.voided;
    find('#open-game').hidden = !RUNS_TABLE && !game.dropIn;
    find('#open-game').disabled = !idle || ended;
    find('#over').hidden = Boolean(deal) || held;
    write('#over-note', say(game.voided ? 'table.void-note' : 'table.over-note'));
    find('#next-game').hidden = find('#seat-others').hidden = !goesOn;
    // Starting the next game ends this one, which would refuse the hands that are still to be sent.
    find('#next-game').disabled = queue.length > 0;
    find('#reopen').hidden = !RUNS_TABLE || !ended;
  };
}
