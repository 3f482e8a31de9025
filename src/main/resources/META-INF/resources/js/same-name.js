// Asks "is this the same person?" when a form is refused with same-name, and sends it again.
// The answers are kept in the form's hidden sameNames field. Pressing again after a lost reply
// therefore repeats the same request, and adds nobody twice.

import { button, make, say } from './dom.js';

/** @typedef {{ id?: string, label: string, here: boolean }} Candidate */
/** @typedef {{ name: string, players: Candidate[] }} Question */
/** @typedef {{ name: string, same: boolean, player?: string }} Answer */

/**
 * @param {Question} question
 * @returns {Promise<Answer | undefined>} undefined if the dialog is closed without an answer
 */
function ask({ name, players }) {
  return new Promise((resolve) => {
    const title = say('form.same-person', name);
    /**
     * @param {string} label
     * @param {Answer} [answer]
     */
    const choice = (label, answer) =>
      button(label, () => {
        resolve(answer);
        dialog.close();
      });
    const dialog = make(
      'dialog',
      { id: 'same-name', ariaLabel: title },
      make(
        'div',
        { className: 'form' },
        make('h2', {}, title),
        ...players.map(({ id, label, here }) =>
          choice(say(here ? 'form.same-here' : 'form.same-yes', label), {
            name,
            same: true,
            player: id,
          }),
        ),
        choice(say('form.same-no', name), { name, same: false }),
        make('p', { className: 'note' }, say('form.same-note')),
        choice(say('form.same-cancel')),
      ),
    );
    dialog.addEventListener('close', () => {
      resolve(undefined);
      dialog.remove();
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * @param {EventTarget | null} target a form, or a field of one
 * @returns {HTMLInputElement | undefined}
 */
function answersField(target) {
  const field =
    target instanceof Element && target.closest('form')?.elements.namedItem('sameNames');
  return field instanceof HTMLInputElement ? field : undefined;
}

document.addEventListener('refused', async (event) => {
  const field = answersField(event.target);
  if (!field || !(event instanceof CustomEvent)) return;
  const { problem, submitter } = event.detail;
  const answer = problem.code === 'same-name' ? await ask(problem.sameName) : undefined;
  field.value = JSON.stringify(answer ? [...JSON.parse(field.value), answer] : []);
  // Safari has requestSubmit only from version 16.
  if (answer) (submitter ?? field.form?.querySelector('button'))?.click();
});

// Answers hold only for the names as they were typed.
document.addEventListener('input', ({ target }) => {
  const field = answersField(target);
  if (field) field.value = '[]';
});
