// Whether what was entered has reached the server.

/** @import { State } from '../types.js' */
/** @import { Drawing } from './parts.js' */
import { showTimer } from '../../clock.js';
import { find, say } from '../../dom.js';
import { write } from './parts.js';

/**
 * A single entry on its first try is normal, so it raises no warning.
 * @param {State} state
 */
const isBehind = ({ queue }) =>
  queue.length > 1 || queue.some((each) => each.failed || each.problem);

/** @param {State} state */
function summary(state) {
  const { queue, connection, news } = state;
  if (isBehind(state)) return say('table.unsent-count', queue.length);
  if (queue.length) return say('table.sending');
  if (connection === 'down') return say('table.offline');
  return news ? say(news.message, news.number) : '';
}

/** @type {Drawing} */
export function drawStatus(state) {
  write('#status', summary(state));
  find('#status').className =
    state.queue.length || state.connection === 'down' ? 'unsent' : 'saved';
  find('#table').classList.toggle('provisional', isBehind(state));
  find('#provisional').hidden = !isBehind(state);
  find('#shut-out').hidden = state.connection !== 'shut-out';
  showTimer(find('#timer'), state.view.timer);
}
