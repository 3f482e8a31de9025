// Runs inside the table page for TapCountTest: enters wins as a player would, and counts the taps.

const TIMEOUT_MS = 20000;

/** Waits until the function returns something, and returns that. */
async function until(what, look) {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!look()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return look();
}

/** A key that is disabled, covered or off the screen is never tapped, so no scrolling goes uncounted. */
function inReach(selector) {
  const key = document.querySelector(selector);
  if (!key || key.disabled) return undefined;
  const { x, y, width, height } = key.getBoundingClientRect();
  return key.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? key : undefined;
}

/** The key that answers the pad's question truly, or that saves if there is no question. */
function trueAnswer({ exposed, winningTile }) {
  const first = document.querySelector('[data-part=answers] button');
  if ('save' in first.dataset) return '[data-save]';
  if (first.dataset.answer !== 'true') return `[data-answer="${winningTile}"]`;
  const asked = [...document.querySelectorAll('[data-part=verdict] use')]
    .map((tile) => tile.getAttribute('href').slice(-2))
    .join('');
  return `[data-answer=${asked ? exposed.includes(asked) : exposed.length > 0}]`;
}

async function enter(win, number) {
  let taps = 0;
  const tap = async (selector) => {
    (await until(`${selector} in ${JSON.stringify(win)}`, () => inReach(selector))).click();
    taps++;
  };
  for (const selector of win.keys) await tap(selector);
  while (document.querySelector('#tile-dialog').open) {
    await until('the score', () => document.querySelector('[data-part=answers] :enabled'));
    await tap(trueAnswer(win));
  }
  const status = document.querySelector('#status');
  await until(`hand ${number}`, () => status.textContent.includes(`Hand ${number} saved`));
  return taps;
}

window.countTaps = async (wins) => {
  const counts = [];
  for (const win of wins) counts.push(await enter(win, counts.length + 1));
  return counts;
};
