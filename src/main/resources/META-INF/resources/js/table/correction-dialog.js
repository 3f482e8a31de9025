// Previews a correction, asks why, and records it. It needs the network, as the preview is the server's.

import { keyKeeper, post } from '../api.js';
import { find, findAll, make, say } from '../dom.js';
import { paymentRow, story } from './story.js';

const dialog = find('#correction');
const form = find('form', dialog);
const keyFor = keyKeeper();
let asked = null;
let latest = 0;
let basis;

function body() {
  const { reason, laterHands, first, second, fromHand, loggedBy } = Object.fromEntries(new FormData(form));
  const swap = find('#swap').hidden ? {} : { first, second, fromHand: Number(fromHand), loggedBy };
  return { ...asked.body, ...swap, reason, laterHands, basis };
}

function complain(text) {
  Object.assign(find('.problem', form), { hidden: !text, textContent: text });
}

function describe({ changes, hands }) {
  const line = ({ number, before, after }) => make('li', {},
    make('span', { className: 'number' }, number),
    make('span', {}, before && make('del', {}, story(before, asked.names)), after && make('ins', {}, story(after, asked.names))));
  return [make('h3', {}, say('table.who-gains')), paymentRow(changes, asked.names), make('ul', {}, ...hands.map(line))];
}

async function preview() {
  const turn = ++latest;
  find('#confirm').disabled = true;
  const reply = await post(`${asked.path}?preview=true`, body());
  if (turn !== latest) return;
  basis = reply.answer?.basis;
  const question = reply.problem?.code === 'changes-later-hands';
  if (question) find('#later').hidden = false;
  find('#preview').replaceChildren(...(reply.ok ? describe(reply.answer) : []));
  complain(reply.ok || question ? '' : reply.problem?.detail ?? say('table.needs-network'));
  find('#confirm').disabled = !reply.ok;
}

/** Given `players`, it asks which two of them sat in each other's seats. */
export function correct(request) {
  asked = request;
  form.reset();
  find('#correction-title').textContent = request.title;
  find('#later').hidden = true;
  find('#swap').hidden = !request.players;
  findAll('#swap select').forEach((select, index) => {
    select.replaceChildren(...(request.players ?? []).map((player) => make('option', { value: player }, request.names[player])));
    select.selectedIndex = index;
  });
  find('#preview').replaceChildren();
  dialog.showModal();
  preview();
}

form.addEventListener('change', ({ target }) => target.name !== 'reason' && preview());
find('#cancel').onclick = () => dialog.close();
form.onsubmit = async (event) => {
  event.preventDefault();
  const reply = await post(asked.path, body(), keyFor(asked.path, body()));
  complain(reply.ok ? '' : reply.problem?.detail ?? say('form.unreached'));
  if (reply.ok) {
    dialog.close();
    asked.onDone();
  }
};
