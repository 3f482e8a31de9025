// Entries that the server has not yet acknowledged. Each is stored under its own name, so that two
// tabs cannot overwrite each other's, and its idempotency key makes sending it twice harmless.
// Release 0.1.0 stored them under the same names and in the same shape.

/** @import { Entry } from './table/types.js' */
import { post } from './api.js';
import { forget, isDurable, keep, names, recall } from './store.js';
import { createdId, withId } from './table/entries.js';

const RETRY_MS = 1500;
let sending = false;

/** Announces `change`, and `sent` with the entry and the server's answer. */
export const outbox = new EventTarget();

/** @param {Entry} entry */
const nameOf = (entry) => `outbox.${entry.key}`;

/**
 * @param {string} [game] all games, if left out
 * @returns {Entry[]} oldest first
 */
export function unsent(game) {
  return names('outbox.')
    .map(recall)
    .filter((entry) => entry && (!game || entry.game === game))
    .sort((a, b) => a.order - b.order);
}

/**
 * Stores the difference between two states of a queue, and starts sending.
 * @param {Entry[]} before
 * @param {Entry[]} after
 */
export function revise(before, after) {
  // The first entry goes last, because changing it can release the others to another tab.
  for (const entry of after.filter((each) => !before.includes(each)).reverse()) {
    keep(nameOf(entry), entry);
  }
  for (const entry of [...before].reverse()) {
    if (!after.some((each) => each.key === entry.key)) forget(nameOf(entry));
  }
  flush();
}

/** A game's entries go in order, and a refused one holds up the rest until a person decides. */
async function flush() {
  if (sending) return;
  sending = true;
  try {
    for (const game of new Set(unsent().map((entry) => entry.game))) {
      let [first] = unsent(game);
      while (first && !first.problem && (await deliver(first))) [first] = unsent(game);
    }
  } finally {
    sending = false;
  }
}

/**
 * @param {Entry} entry
 * @returns {Promise<boolean>} whether the server has it
 */
async function deliver(entry) {
  keep(nameOf(entry), { ...entry, tried: true });
  const { answer, problem } = await post(entry.path, entry.body, entry.key);
  // A wifi login page can answer 200 too, but not with an id.
  const recorded = typeof answer?.id === 'string';
  if (recorded) {
    for (const later of unsent(entry.game).filter((each) => each.key !== entry.key)) {
      keep(nameOf(later), withId(later, entry.key, createdId(entry, answer)));
    }
    forget(nameOf(entry));
    outbox.dispatchEvent(new CustomEvent('sent', { detail: { entry, answer } }));
  } else if (recall(nameOf(entry))) {
    keep(nameOf(entry), { ...entry, tried: true, failed: true, problem });
  }
  outbox.dispatchEvent(new Event('change'));
  return recorded;
}

addEventListener('online', flush);
addEventListener('storage', () => outbox.dispatchEvent(new Event('change')));
addEventListener('beforeunload', (leaving) => {
  if (!isDurable() && unsent().length) leaving.preventDefault();
});
setInterval(flush, RETRY_MS);
flush();
