// Counts down every clock on the page by the server's time, whatever this device thinks the time is.

import { get } from './api.js';
import { find, findAll, say } from './dom.js';

const TICK_MS = 250;
const RESYNC_MS = 60000;
let offset = 0;
let asked = 0;

export const serverNow = () => Date.now() + offset;

function face(millis) {
  const seconds = Math.ceil(millis / 1000);
  return seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : say('form.time-up');
}

function tick() {
  if (find('.clock:not([hidden]), .slide') && Math.abs(Date.now() - asked) > RESYNC_MS) synchronise();
  for (const clock of findAll('.clock[data-ends]')) {
    const left = Date.parse(clock.dataset.ends) - serverNow();
    clock.textContent = face(left);
    clock.classList.toggle('up', left <= 0);
  }
}

/** For a clock that a script draws, from the API's timer. */
export function showTimer(clock, timer) {
  clock.hidden = !timer;
  if (timer?.endsAt) clock.dataset.ends = timer.endsAt;
  else delete clock.dataset.ends;
  if (timer && !timer.endsAt) clock.textContent = face(timer.millisLeft);
  tick();
}

export async function synchronise() {
  asked = Date.now();
  const { answer } = await get('time');
  if (answer?.now) offset = Date.parse(answer.now) - (asked + Date.now()) / 2;
}

document.addEventListener('htmx:afterSwap', tick);
setInterval(tick, TICK_MS);
tick();
