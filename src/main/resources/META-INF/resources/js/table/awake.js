// Keeps the screen on while a game is being played. Browsers allow it only over HTTPS.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * The browser gives the lock up whenever the page is hidden, and Safari grants it only after a tap,
 * so this is called again after every change.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (!wanted) {
    lock?.then((held) => held?.release());
  } else if (!lock && !document.hidden && 'wakeLock' in navigator) {
    const forget = () => (lock = undefined);
    lock = navigator.wakeLock.request('screen').then((held) => {
      held.addEventListener('release', forget);
      return held;
    }, forget);
  }
}
