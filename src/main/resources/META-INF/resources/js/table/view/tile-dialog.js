// Entering a win by its tiles, on the pad.

/** @import { Page } from './parts.js' */
import { find } from '../../dom.js';
import { createPad } from '../../pad/pad.js';
import { activeWin } from '../draft.js';
import { circumstances } from '../scene.js';
import { showTiles } from '../state.js';

/**
 * @param {Page} page
 * @param {() => void} save
 */
export function connectTiles(page, save) {
  const dialog = find('#tile-dialog');
  let saved = false;
  const pad = createPad(find('#tile-dialog .pad'), (claim, faan) => {
    saved = true;
    dialog.close();
    page.apply((state) => showTiles(state, claim, faan));
    save();
  });
  find('#tiles').onclick = () => {
    const win = activeWin(page.state().draft);
    const known = win && circumstances(page.state(), win);
    if (!known) return;
    saved = false;
    pad.open(known, win.hand && { hand: win.hand, called: win.called });
    dialog.showModal();
  };
  // Going back keeps the tiles in the draft, such as to name who is liable before saving.
  dialog.addEventListener('close', () => {
    const claim = pad.claim();
    if (saved || !(claim || activeWin(page.state().draft)?.hand)) return;
    page.apply((state) => showTiles(state, claim ?? {}));
  });
}
