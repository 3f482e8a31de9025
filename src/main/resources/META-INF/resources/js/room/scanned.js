// Leads from a table's sticker to its open game. With no network, it leads to the table that this
// phone last showed, which the browser has kept.

import { request } from '../api.js';
import { find } from '../dom.js';

const TIMEOUT_MS = 5000;

/** @returns {Promise<string | undefined>} the last table's page, if it can be opened */
async function keptTable() {
  try {
    const page = localStorage.getItem('faanbook-last-table');
    return page && (await fetch(page, { cache: 'force-cache' })).ok ? page : undefined;
  } catch {
    return undefined;
  }
}

async function goOn() {
  const reply = await request(`table-links/${find('#scanned').dataset.secret}`, {
    method: 'GET',
    patience: TIMEOUT_MS,
  });
  if (reply.problem) {
    find('#opening').textContent = reply.problem.detail;
    return;
  }
  const page = reply.ok ? reply.answer.page : await keptTable();
  if (page) {
    location.replace(page);
  } else {
    find('#opening').hidden = true;
    find('#unreached').hidden = false;
    find('#again').hidden = false;
  }
}

goOn();
