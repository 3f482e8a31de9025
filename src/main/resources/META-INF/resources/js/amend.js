// The amend page's first form goes to the server as a plain GET, so its stake is tidied here.

import { plainAmount } from './amounts.js';

document.querySelector('#terms')?.addEventListener('submit', () => {
  const stake = document.querySelector('#terms [name=stake]');
  if (stake instanceof HTMLInputElement) stake.value = plainAmount(stake.value);
});
