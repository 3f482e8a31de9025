// What a member sees on pages that are the same for everybody. Their own page tells the phone who they
// are in its club, and every other page of that club then marks their rows and links back to it.

import { forget, keep, recall } from './store.js';

/** A member's page is loaded again when they come back to it after this long. */
const MAX_AGE_MS = 60000;

const link = document.getElementById('my-page');
const ownPage = document.getElementById('me');
const memory = `member.${link?.dataset.club}`;

if (ownPage) {
  keep(memory, ownPage.dataset.member);
  document.getElementById('not-me')?.addEventListener('submit', () => forget(memory));
  const loadedAt = Date.now();
  const claimsNow = () => document.getElementById('now')?.dataset.claims;
  const claimsShown = claimsNow();
  const reloadUnlessInUse = () => {
    if (!ownPage.querySelector('[data-touched], [aria-busy=true], details[open]'))
      location.reload();
  };
  // An app on the home screen has no button for reloading, and may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine && Date.now() - loadedAt > MAX_AGE_MS) {
      reloadUnlessInUse();
    }
  });
  // Two people who settle up often stand side by side, each with this page open.
  document.addEventListener('htmx:afterSwap', () => {
    if (claimsNow() !== claimsShown) reloadUnlessInUse();
  });
}

/** @type {unknown} */
const player = recall(memory);

function markOwnRows() {
  for (const row of document.querySelectorAll(':is(tr, th, li, span, a)[data-player]')) {
    row.classList.toggle('mine', row.getAttribute('data-player') === player);
  }
}

if (link && player && !ownPage) {
  link.hidden = false;
  markOwnRows();
  document.addEventListener('htmx:afterSwap', markOwnRows);
}
