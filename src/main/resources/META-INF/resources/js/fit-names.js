// Sets each long name on the room's screen small enough for its line. A name is never cut short,
// because two names that begin alike would then read the same.

/** The sizes to try, as fractions of the usual one. From 0.55 down, two lines fit in a row. */
const SIZES = [1, 0.85, 0.7, 0.55, 0.47, 0.4, 0.3, 0.25];

/** A name may be this many times as high as the usual type, which keeps every row the same height. */
const MAX_HEIGHT = 1.3;

/** @param {Element} slide a slide that is showing, because a hidden one cannot be measured */
export function fitNames(slide) {
  const usual = parseFloat(getComputedStyle(slide).fontSize);
  for (const name of slide.querySelectorAll('bdi')) {
    if (name.offsetHeight <= MAX_HEIGHT * usual) continue;
    for (const size of SIZES) {
      name.style.fontSize = `${size}em`;
      if (name.offsetHeight <= MAX_HEIGHT * usual) break;
    }
  }
}
