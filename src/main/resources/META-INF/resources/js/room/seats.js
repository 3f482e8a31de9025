// The form where players sit down. A tap on a name puts it in the first empty seat, and another tap
// takes it out.

import { find, findAll, press } from '../dom.js';

const form = find('#seats');
/** @type {HTMLInputElement[]} */
const seats = findAll('[name=names]');
/** @type {HTMLButtonElement[]} */
const names = findAll('.names button');

/** @param {string} name */
const seatOf = (name) => seats.find((seat) => seat.value.trim() === name);

/** @param {string} name */
function toggle(name) {
  const taken = seatOf(name);
  const seat = taken ?? seatOf('');
  if (!seat) return;
  seat.value = taken ? '' : name;
  seat.dispatchEvent(new Event('input', { bubbles: true }));
}

names.forEach((name) => name.addEventListener('click', () => toggle(name.value)));
form?.addEventListener('input', () => names.forEach((name) => press(name, seatOf(name.value))));

// Another phone has started this table's game meanwhile, and this address now leads to it.
form?.addEventListener('refused', (/** @type {CustomEvent} */ event) => {
  if (event.detail.problem.code === 'out-of-turn') location.reload();
});

const zone = find('#seats [name=timeZone]');
if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
