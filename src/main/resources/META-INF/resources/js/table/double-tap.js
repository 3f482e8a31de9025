// The second half of a double tap must not land on something that the first half put there.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 30;

/** @typedef {{ timeStamp: number, clientX: number, clientY: number }} Tap */

/**
 * @param {Tap | undefined} first
 * @param {Tap} second
 */
export const isDoubleTap = (first, second) =>
  first !== undefined &&
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_PX;

/** Makes every button of the class `careful` ignore the second half of a double tap. */
export function guardAgainstDoubleTaps() {
  /** @type {Tap | undefined} */
  let last;
  /** @param {MouseEvent} tap */
  const guard = (tap) => {
    // A click from the keyboard has no detail, and no place.
    if (!tap.detail) return;
    if (isDoubleTap(last, tap) && tap.target instanceof Element && tap.target.closest('.careful')) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = tap;
    }
  };
  document.addEventListener('click', guard, { capture: true });
}
