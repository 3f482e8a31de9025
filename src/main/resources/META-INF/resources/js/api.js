// Talking to the API from a page.

const PATIENCE_MS = 10000;

/** Not crypto.randomUUID, which browsers offer only over HTTPS. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Any site can make a browser send our cookies, but only ours can read this one to send it twice. */
export function csrfToken() {
  const kept = document.cookie.match(/(?:^|; )faanbook-csrf=([0-9a-f]{40})/);
  if (kept) return kept[1];
  const token = (newKey() + newKey()).slice(0, 40);
  document.cookie = `faanbook-csrf=${token}; path=/; samesite=lax`;
  return token;
}

/**
 * Never throws. A reply is `ok` with its `answer`, or refused with its `problem`, or neither: then
 * the server was not reached, or could not say, and a write may or may not have been recorded.
 * In that case `trouble` is the server's reason, such as a full disk, if it gave one.
 */
export async function request(path, { method = 'POST', body, key, type = 'application/json', patience = PATIENCE_MS } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const headers = { 'X-CSRF-Token': csrfToken(), 'Accept-Language': document.documentElement.lang };
  if (key) headers['Idempotency-Key'] = key;
  if (body !== undefined) headers['Content-Type'] = type;
  try {
    const response = await fetch(`/api/v1/${path}`, { method, headers, body, signal: stop.signal });
    if (response.status === 204) return { ok: true };
    // A wifi login page also answers 200, but not in JSON.
    const answer = await response.json();
    if (response.ok) return { ok: true, status: response.status, answer };
    if (response.status === 503 && answer.code) return { trouble: answer.detail };
    return response.status < 500 && answer.code ? { problem: answer } : {};
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

export const get = (path) => request(path, { method: 'GET' });
export const post = (path, body, key) => request(path, { body: JSON.stringify(body), key });

/** Gives the same key for the same request, so that pressing again after a lost reply doubles nothing. */
export function keyKeeper() {
  let last = {};
  return (...request) => {
    const text = JSON.stringify(request);
    if (last.text !== text) last = { text, key: newKey() };
    return last.key;
  };
}
