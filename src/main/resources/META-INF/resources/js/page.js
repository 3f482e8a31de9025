// What every page does.

import './forms.js';
import './same-name.js';
import { find, findAll, say } from './dom.js';
import { outbox, unsent } from './outbox.js';

function showUnsent() {
  const elsewhere = unsent().filter((entry) => !location.pathname.endsWith(`${entry.game}/table`));
  find('#unsent').hidden = !elsewhere.length;
  if (elsewhere.length) {
    Object.assign(find('#unsent a'), { href: `/games/${elsewhere[0].game}/table`, textContent: say('form.unsent', elsewhere.length) });
  }
}

/** The clipboard API needs HTTPS; the old command does not. */
function copy(trigger) {
  find(trigger.dataset.copy).select();
  if (document.execCommand('copy')) trigger.textContent = say('form.copied');
}

outbox.addEventListener('change', showUnsent);
showUnsent();

document.addEventListener('click', ({ target }) => {
  if (!target.closest('#more-tabs')) find('#more-tabs')?.removeAttribute('open');
  if (target.matches('[data-copy]')) copy(target);
  if (target.matches('[data-print]')) print();
  if (target.matches('[data-tick]')) findAll(target.dataset.tick, target.form).forEach((box) => (box.checked = true));
});

// A live page must not change under somebody who is filling it in.
document.addEventListener('input', ({ target }) => target.form?.setAttribute('data-touched', ''));
document.addEventListener('htmx:beforeRequest', (event) => {
  if (document.hidden) event.preventDefault();
});
document.addEventListener('htmx:beforeSwap', ({ detail }) => {
  // A wifi login page also answers 200. Swapping it in would leave the page blank, and stop its polls.
  if (!detail.serverResponse?.includes(` id="${detail.target.id}"`)) detail.shouldSwap = false;
  if (find('[data-touched], [aria-busy=true], details[open], .problem, input:focus, select:focus, textarea:focus', detail.target)) detail.shouldSwap = false;
});

for (const select of findAll('[data-own-zone]')) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}
find('.in-sight [aria-current]')?.parentElement.scrollTo(find('.in-sight [aria-current]').offsetLeft - 100, 0);
