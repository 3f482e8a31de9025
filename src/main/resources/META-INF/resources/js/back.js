// On plain HTTP, WebKit ignores no-store, and Back brings a page out of memory as it was left. It
// would show the books after Sign out, or a form that has been sent, so the page is fetched again.

/** A table's page keeps its own hands, and must come back without a network. */
function keepsItself() {
  return location.pathname.endsWith('/table') && !document.querySelector('form[aria-busy=true]');
}

addEventListener('pageshow', (event) => {
  if (!event.persisted || keepsItself()) return;
  document.body.hidden = true;
  // Reloading the answer to a refused sign-in would offer to send the password again.
  if (document.querySelector('form[method=post] .problem')) location.replace(location.href);
  else location.reload();
});
