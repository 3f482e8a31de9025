// Makes a link for each table, and prints its QR code. The codes are on no page that is served.

import { post } from '../api.js';
import { find, say } from '../dom.js';
import { showProblem } from '../forms.js';
import { qrCode } from '../keys.js';

const form = find('#codes');

/**
 * The stickers made so far, so that printing again makes no more links.
 * @type {Map<string, Element>}
 */
const made = new Map();

/**
 * @param {number} table
 * @param {boolean} opensNights
 * @returns {Promise<Element | undefined>} undefined if the link was not made
 */
async function stickerFor(table, opensNights) {
  const name = `${table} ${opensNights}`;
  if (made.has(name)) return made.get(name);
  const reply = await post(`clubs/${form.dataset.club}/table-links`, { table, opensNights });
  if (!reply.ok) {
    showProblem(form, reply.problem?.detail ?? say('sticker.unreached'));
    return undefined;
  }
  const sticker = find('#sticker').content.firstElementChild.cloneNode(true);
  find('h2', sticker).textContent = say('sticker.table', table);
  find('figure', sticker).prepend(qrCode(reply.answer.qr));
  made.set(name, sticker);
  return sticker;
}

/** @returns {Promise<boolean>} whether every sticker is on the page */
async function drawStickers() {
  const { first, last, opensNights } = form.elements;
  const ends = [first.valueAsNumber, last.valueAsNumber];
  showProblem(form, '');
  find('.stickers').replaceChildren();
  for (let table = Math.min(...ends); table <= Math.max(...ends); table++) {
    const sticker = await stickerFor(table, opensNights.checked);
    if (!sticker) return false;
    find('.stickers').append(sticker);
  }
  return true;
}

form.addEventListener('submit', async (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  if (form.ariaBusy === 'true') return;
  form.ariaBusy = 'true';
  const drawn = await drawStickers();
  form.ariaBusy = 'false';
  if (drawn) print();
});
