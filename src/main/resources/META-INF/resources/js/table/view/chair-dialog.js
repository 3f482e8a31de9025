// Changing a chair in three taps: the key, who gets up, and who sits down.

/** @import { Game, Write } from '../types.js' */
/** @import { Drawing, Page } from './parts.js' */
import { get } from '../../api.js';
import { button, find, findAll, make, press } from '../../dom.js';
import { seatGuest, takeChair } from '../entries.js';
import { benchOf } from '../scene.js';
import { enqueue } from '../state.js';
import { redraw, RUNS_TABLE } from './parts.js';

/** @param {Page} page */
async function readBench(page) {
  const { answer } = await get(`games/${page.state().view.game.id}/bench`);
  if (answer?.players) page.apply((state) => ({ ...state, bench: answer.players }));
}

/**
 * @param {Page} page
 * @returns {Drawing}
 */
export function chairs(page) {
  // In a tournament, a substitute is the director's ruling.
  const offered = RUNS_TABLE && !page.state().view.game.round;
  let leaving = '';
  /** @param {string} player */
  function getsUp(player) {
    leaving = player;
    page.apply((state) => state);
  }
  /** @param {(game: Game) => Write} write */
  function sitsDown(write) {
    find('#chair').close();
    page.apply((state, context) => enqueue(state, context, write));
  }
  find('#change-chair').hidden = !offered;
  find('#change-chair').onclick = () => {
    find('#guest').reset();
    getsUp('');
    find('#chair').showModal();
    readBench(page);
  };
  find('#guest').onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const name = find('#guest input').value.trim();
    const known = benchOf(page.state()).find((player) => player.name === name);
    sitsDown((game) =>
      known ? takeChair(game, leaving, known.id) : seatGuest(game, leaving, name),
    );
  };
  if (offered) readBench(page);

  return (state, { game, names, idle }) => {
    const bench = benchOf(state);
    find('#change-chair').disabled = !idle || !game.next;
    find('#taking').hidden = !game.seats.includes(leaving);
    redraw('#leaving', [game.seats, names], () =>
      game.seats.map((player) => button(names[player], () => getsUp(player))),
    );
    findAll('#leaving button').forEach((key, chair) => press(key, game.seats[chair] === leaving));
    redraw('#waiting', bench, () =>
      bench
        .filter((player) => player.waiting)
        .map(({ id, name }) => button(name, () => sitsDown((now) => takeChair(now, leaving, id)))),
    );
    redraw('#absent', bench, () => bench.map(({ name }) => make('option', { value: name })));
  };
}
