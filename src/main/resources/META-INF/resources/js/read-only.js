// A closed or lent club refuses nearly every form, so those are switched off before anyone fills one in.

/** Taking a right away always works, and so does bringing the club back. */
const ALWAYS_ACCEPTED =
  /\/(revoke|decline|forget-phone|take-back)$|\/organisers\/|^clubs\/[^/]+\/reopen$/;
/** What only a loan refuses, and a closed club still accepts. */
const ACCEPTED_WHILE_CLOSED = /\/(erase|lend)$/;

function switchOffForms() {
  const lent = document.getElementById('lent');
  if (!lent && !document.getElementById('closed')) return;
  for (const form of document.forms) {
    const route = form.dataset.api;
    if (!route || ALWAYS_ACCEPTED.test(route)) continue;
    if (!lent && ACCEPTED_WHILE_CLOSED.test(route)) continue;
    for (const field of form.elements) field.setAttribute('disabled', '');
  }
}

switchOffForms();
document.addEventListener('htmx:afterSwap', switchOffForms);
