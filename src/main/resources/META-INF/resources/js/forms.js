// A form with data-api is sent to that route as JSON, so pages and programs share every use case.
//   data-then     "page" (the answer's, plus data-suffix), "key", a path, or by default this page again
//   data-confirm  a question to ask first
// A field's name is its path in the body, and a blank one is left out. Its data-type is one of
// amount, number, numbers, json, flag, lines and list; without one it is text, or in a field for
// decimals an amount.
// When the server refuses it, the form gets a `refused` event with the problem and the submitter.

import './back.js';
import { plainAmount } from './amounts.js';
import { keyKeeper, request } from './api.js';
import { find, make, say } from './dom.js';
import { showKey } from './keys.js';

const PATIENCE_MS = 60000;
const keepers = new WeakMap();

/** What is not a number goes as typed, so that the server's refusal can name it. */
const number = (text) => (Number.isFinite(Number(text.replace('−', '-'))) ? Number(text.replace('−', '-')) : text);
const readers = {
  amount: plainAmount,
  number: (text) => number(plainAmount(text)),
  numbers: (text) => text.split(/[\s,，、]+/).filter(Boolean).map(number),
  json: JSON.parse,
  lines: (text) => text.split('\n').map((line) => line.trim()).filter(Boolean),
};

function chosen(field) {
  if (field.type === 'checkbox' || field.type === 'radio') return field.checked ? [field.value] : [];
  return field.multiple ? Array.from(field.selectedOptions, (option) => option.value) : [field.value];
}

export function bodyOf(form, submitter) {
  const fields = [...form.elements].filter((field) => field.name && !field.matches(':disabled') && (field.type !== 'submit' || field === submitter));
  const body = {};
  for (const field of fields) {
    const type = field.dataset.type ?? (field.inputMode === 'decimal' ? 'amount' : undefined);
    const values = chosen(field).map((value) => value.trim()).filter(Boolean);
    if (!values.length && type !== 'flag' && type !== 'list') continue;
    const steps = field.name.split('.');
    const name = steps.pop();
    const holder = steps.reduce((outer, step) => (outer[step] ??= {}), body);
    if (type === 'flag') holder[name] = field.checked;
    else if (type === 'list') (holder[name] ??= []).push(...values);
    else holder[name] = type ? readers[type](values[0]) : values[0];
  }
  return body;
}

export function showProblem(form, text) {
  find('.problem', form)?.remove();
  if (!text) return;
  const problem = make('p', { className: 'problem' }, text);
  problem.setAttribute('role', 'alert');
  form.append(problem);
  problem.scrollIntoView({ block: 'nearest' });
}

function goOn(form, answer) {
  const { then, suffix = '', title, note } = form.dataset;
  if (then === 'key') showKey(answer, title, note);
  else if (then) location.assign(then === 'page' ? answer.page + suffix : then);
  else location.reload();
}

async function submit(form, submitter) {
  const { api, confirm: question } = { ...form.dataset, ...submitter?.dataset };
  if (form.ariaBusy === 'true' || (question && !confirm(question))) return;
  const body = JSON.stringify(bodyOf(form, submitter));
  if (!keepers.has(form)) keepers.set(form, keyKeeper());
  form.ariaBusy = 'true';
  const reply = await request(api, { body, key: keepers.get(form)(api, body), patience: PATIENCE_MS });
  showProblem(form, reply.ok ? '' : reply.problem?.detail ?? reply.trouble ?? say('form.unreached'));
  // After a success the form stays busy until the next page, or a second tap would be a second write.
  if (!reply.ok || form.dataset.then === 'key') form.ariaBusy = 'false';
  if (reply.ok) {
    keepers.delete(form);
    goOn(form, reply.answer);
  } else if (reply.problem) {
    form.dispatchEvent(new CustomEvent('refused', { bubbles: true, detail: { problem: reply.problem, submitter } }));
  }
}

document.addEventListener('submit', (event) => {
  if (!event.target.dataset.api) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});
