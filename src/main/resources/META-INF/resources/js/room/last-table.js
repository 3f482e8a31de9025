// The table that this phone last showed, which its sticker leads to when there is no network.

import { forget, keep, recall } from '../store.js';

const NAME = 'last-table';
/** The browser keeps a table's page for this long. */
const MAX_AGE_MS = 12 * 60 * 60 * 1000;

export const rememberAsLastTable = () => keep(NAME, { page: location.pathname, at: Date.now() });

export const forgetLastTable = () => forget(NAME);

/**
 * Goes by the time, and does not try the page: fetching it would make WebKit drop a copy that it
 * holds only in memory, as in a private tab.
 * @returns {string | undefined} the page, if the browser should still have it
 */
export function lastTable() {
  const last = recall(NAME);
  return last && Date.now() - last.at < MAX_AGE_MS ? last.page : undefined;
}
