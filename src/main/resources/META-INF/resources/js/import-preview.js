// The preview of an import, which the server draws again after each choice.

/**
 * Shows a new preview, and keeps the reader's place in it.
 * @param {HTMLElement} preview
 * @param {string} html
 */
export function showPreview(preview, html) {
  const first = !preview.children.length;
  const open = [...preview.querySelectorAll('details[open]')].map((each) => each.id);
  const focused = preview.contains(document.activeElement) ? document.activeElement?.id : '';
  const { scrollLeft = 0, scrollTop = 0 } = preview.querySelector('#grid') ?? {};
  const problem = problemIn(preview);
  preview.innerHTML = html;
  open.forEach((id) => document.getElementById(id)?.setAttribute('open', ''));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  preview.querySelector('#grid')?.scrollTo(scrollLeft, scrollTop);
  const asksAnew = !['', problem].includes(problemIn(preview));
  if (asksAnew) revealAsked(preview);
  if (first || asksAnew) preview.scrollIntoView();
}

/** @param {HTMLElement} preview */
function problemIn(preview) {
  return preview.querySelector('.problem')?.textContent ?? '';
}

/**
 * Scrolls the grid, but not the page, to the row or column that a question is about.
 * @param {HTMLElement} preview
 */
function revealAsked(preview) {
  const [grid, asked] = [preview.querySelector('#grid'), preview.querySelector('#grid .asked')];
  if (grid && asked instanceof HTMLElement) {
    const left = asked.offsetLeft - (grid.clientWidth - asked.offsetWidth) / 2;
    grid.scrollTo(asked.matches('tr') ? 0 : left, asked.offsetTop - grid.clientHeight / 2);
  }
}

/**
 * Turns a change to a field of the preview into the choices that are sent with the next one.
 * @param {HTMLElement} preview
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
export function noteChoice(preview, field) {
  const { row } = field.dataset;
  if (row && field instanceof HTMLInputElement) {
    preview.querySelectorAll(`input[name=row][value^="${row}="]`).forEach((old) => old.remove());
    addChoice(preview, 'row', `${row}=${field.checked ? 'used' : 'ignored'}`);
  } else if (['tab', 'transpose'].includes(field.name)) {
    // The rows and columns are now different ones, so choices about the old ones must go.
    const stale = '[name=column], [name=row], [name=headerRow], [name=match]';
    preview.querySelectorAll(stale).forEach((each) => each.removeAttribute('name'));
  }
}

/**
 * Fills in the choices that the sheet was last imported with, where the form has none yet.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} preview
 * @returns {boolean} whether there were any
 */
export function recall(form, preview) {
  const last = new URLSearchParams(
    preview.querySelector('#understood')?.getAttribute('data-last') ?? '',
  );
  let any = false;
  for (const [name, value] of last) {
    const field = form.querySelector(`[data-kind] [name=${name}]`);
    if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) {
      any ||= !field.value;
      field.value ||= value;
    } else {
      addChoice(preview, name, value);
      any = true;
    }
  }
  return any;
}

/**
 * Adds a choice for the next preview, which then shows it in a field of its own.
 * @param {HTMLElement} preview
 * @param {string} name
 * @param {string} value
 */
function addChoice(preview, name, value) {
  preview.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
}
