// How far the server has got with recording an import.
import { get } from './api.js';

const POLL_MS = 700;

/**
 * Fills a progress bar for as long as some work is under way, and gives the work's result.
 * @template T
 * @param {string} club
 * @param {HTMLProgressElement} bar
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withProgress(club, bar, work) {
  let working = true;
  const poll = async () => {
    const { answer } = working ? await get(`clubs/${club}/import-progress`) : {};
    if (!working) return;
    if (answer?.total) bar.value = answer.done / answer.total;
    setTimeout(poll, POLL_MS);
  };
  setTimeout(poll, POLL_MS);
  try {
    return await work;
  } finally {
    working = false;
  }
}
