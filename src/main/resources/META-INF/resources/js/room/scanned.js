// Leads from a table's sticker to its open game. With no network, it leads to the table that this
// phone last showed, which the browser has kept.

import { request } from '../api.js';
import { find } from '../dom.js';
import { forgetLastTable, lastTable } from './last-table.js';

const TIMEOUT_MS = 5000;

async function goOn() {
  const reply = await request(`table-links/${find('#scanned').dataset.secret}`, {
    method: 'GET',
    patience: TIMEOUT_MS,
  });
  if (reply.problem) {
    find('#opening').textContent = reply.problem.detail;
    return;
  }
  // Somebody who has moved to another table must not be led back to their old game.
  if (reply.ok) forgetLastTable();
  const page = reply.ok ? reply.answer.page : lastTable();
  if (page) {
    location.replace(page);
  } else {
    find('#opening').hidden = true;
    find('#unreached').hidden = false;
    find('#again').hidden = false;
  }
}

goOn();
