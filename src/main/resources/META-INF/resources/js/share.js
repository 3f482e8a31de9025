// A button with data-share hands its message to the phone's share sheet. Browsers offer that only
// over HTTPS, so elsewhere the message is copied.

import { say } from './dom.js';

/**
 * Uses the old command, because the clipboard API needs HTTPS too.
 *
 * @param {HTMLElement} button
 * @param {string} text
 */
function copy(button, text) {
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  button.after(field);
  field.select();
  if (document.execCommand('copy')) button.textContent = say('form.copied');
  field.remove();
  button.focus();
}

document.addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.share) return;
  const text = target.dataset.share;
  // Closing the sheet without choosing rejects the promise, and is no error.
  if ('share' in navigator) navigator.share({ text }).catch(() => {});
  else copy(target, text);
});
