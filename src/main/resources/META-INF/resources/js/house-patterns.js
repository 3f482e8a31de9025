// The rows of the rules editor in which a club lists its own patterns.

const editor = /** @type {HTMLElement} */ (document.querySelector('#house-patterns'));
const field = /** @type {HTMLInputElement} */ (editor.querySelector('input[type=hidden]'));
const blank = /** @type {HTMLTemplateElement} */ (editor.querySelector('template'));
const rows = /** @type {HTMLElement} */ (editor.querySelector('[data-rows]'));

/** @typedef {{ id: string, name: string, faan: number | string, most: number }} HousePattern */

/**
 * @param {Element} row
 * @param {string} name
 */
const input = (row, name) =>
  /** @type {HTMLInputElement} */ (row.querySelector(`[data-field=${name}]`));

/** @param {HousePattern} pattern */
function addRow({ id, name, faan, most }) {
  const row = /** @type {HTMLElement} */ (blank.content.children[0].cloneNode(true));
  row.dataset.id = id;
  const worths = /** @type {HTMLSelectElement} */ (row.querySelector('select'));
  if (![...worths.options].some((option) => option.value === String(faan))) {
    worths.add(new Option(String(faan)));
  }
  Object.entries({ name, faan, most }).forEach(([key, value]) => {
    input(row, key).value = String(value);
  });
  row.querySelector('button')?.addEventListener('click', () => {
    row.remove();
    editor.dispatchEvent(new Event('change', { bubbles: true }));
  });
  rows.append(row);
  return row;
}

/** A row without a name is one that was added and not wanted. */
function gather() {
  const patterns = [...rows.querySelectorAll('[data-id]')].map((row) => ({
    id: row.getAttribute('data-id'),
    name: input(row, 'name').value.trim(),
    faan: input(row, 'faan').value === 'limit' ? 'limit' : Number(input(row, 'faan').value),
    most: Number(input(row, 'most').value),
  }));
  field.value = JSON.stringify(patterns.filter((pattern) => pattern.name));
}

JSON.parse(field.defaultValue).forEach(addRow);
editor.addEventListener('input', gather);
editor.addEventListener('change', gather);
editor.querySelector('[data-add]')?.addEventListener('click', () => {
  // The id is not made from the name, because it is stored in the log, where nothing can be erased.
  const id = `house-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  input(addRow({ id, name: '', faan: 1, most: 1 }), 'name').focus();
});
