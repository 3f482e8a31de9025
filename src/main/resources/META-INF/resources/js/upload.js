// Sending a file. fetch cannot tell how much of one has gone, so this uses XMLHttpRequest.
import { csrfToken } from './api.js';
import { find, say } from './dom.js';

/** Shows how much is sent, and then for how long the server has been at work. Returns how to stop. */
function showProgress(request) {
  const [working, label, bar] = ['#working', '#working span', '#working progress'].map((part) => find(part));
  let ticking;
  const sending = ({ loaded, total }) => {
    bar.value = loaded / (total || 1);
    label.textContent = say('files.sending', Math.floor(100 * bar.value));
  };
  request.upload.onprogress = sending;
  request.upload.onload = () => {
    const began = Date.now();
    const tick = () => (label.textContent = say('files.working', Math.round((Date.now() - began) / 1000)));
    bar.removeAttribute('value');
    tick();
    ticking = setInterval(tick, 1000);
  };
  sending({ loaded: 0 });
  working.hidden = false;
  return () => {
    clearInterval(ticking);
    working.hidden = true;
  };
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Never throws. Gives the reply's `text` and its JSON `answer`, or else a `problem` to show and the `status`. */
export function upload(path, file, key) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const stop = showProgress(request);
    request.open('POST', path);
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.setRequestHeader('Accept-Language', document.documentElement.lang);
    request.setRequestHeader('X-CSRF-Token', csrfToken());
    if (key) request.setRequestHeader('Idempotency-Key', key);
    request.onloadend = () => {
      stop();
      const { status, responseText: text, responseURL } = request;
      // A login that has run out is sent on to another page.
      const arrived = [200, 201].includes(status) && new URL(responseURL).pathname === path.split('?')[0];
      resolve(arrived ? { text, answer: parsed(text) } : { problem: parsed(text)?.detail ?? say('form.unreached'), status });
    };
    request.send(file);
  });
}
