// The other keys: how the hand ended, the note, and Undo, Clear and Save. Undo and Clear each keep a
// place of their own, so that a double tap on one can never land on the other.

/** @import { Draft, State } from '../types.js' */
/** @import { Scene } from '../scene.js' */
/** @import { Drawing, Page } from './parts.js' */
import { find, findAll, press, say } from '../../dom.js';
import * as drafts from '../draft.js';
import { canRedo, clear, edit, redo, undo } from '../state.js';
import { write } from './parts.js';

/**
 * For each key, whether it can be tapped and whether it is on.
 * @param {Draft} draft
 * @returns {Record<string, unknown[]>}
 */
function switches(draft) {
  const win = drafts.activeWin(draft);
  const claim = win ?? draft.unclaimed ?? {};
  return {
    'self-draw': [win, draft.selfDraw],
    tiles: [win && (draft.discarder || draft.selfDraw), claim.hand],
    draw: [true, draft.type === 'draw'],
    'false-win': [true, draft.type === 'false-win'],
    liable: [win, claim.liable || draft.choosingLiable],
    several: [true, draft.winners > 1],
    robbed: [win && !drafts.needsScorer(win) && draft.discarder, claim.robbedKong],
  };
}

/**
 * @param {State} state
 * @param {Scene} scene
 */
function drawKinds({ draft, view: { rules } }, { deal, held }) {
  for (const [id, [enabled, pressed]] of Object.entries(switches(draft))) {
    find(`#${id}`).disabled = !enabled || !deal || held;
    press(find(`#${id}`), pressed);
  }
  write('#several', draft.winners > 1 ? say('table.winners', draft.winners) : say('table.several'));
  find('#several').hidden = !rules.multipleWinners;
  find('#robbed').hidden = !rules.robbedKongPaysSelfDraw;
  find('#claim').hidden = !deal || held;
  if (document.activeElement !== find('#note')) find('#note').value = draft.note ?? '';
}

/**
 * @param {State} state
 * @param {Scene} scene
 */
function drawLastRow(state, { held, canSave, canUndo }) {
  find('#last-row').hidden = held;
  find('#undo').disabled = !canUndo;
  find('#clear').disabled = drafts.isBlank(state.draft);
  find('#redo').hidden = !canRedo(state);
  find('#save').disabled = !canSave;
  write('#save', say(state.draft.editing ? 'table.preview' : 'table.save'));
}

/**
 * @param {Page} page
 * @param {() => void} save
 * @returns {Drawing}
 */
export function keys(page, save) {
  /** @param {(draft: Draft) => Draft} change */
  const editing = (change) => () => page.apply((state) => edit(state, change));
  const taps = {
    'self-draw': editing(drafts.tapSelfDraw),
    draw: editing((draft) => drafts.tapType(draft, 'draw')),
    'false-win': editing((draft) => drafts.tapType(draft, 'false-win')),
    liable: editing(drafts.tapLiable),
    several: editing((draft) => drafts.tapSeveral(draft, page.state().view.game.seats.length)),
    robbed: editing(drafts.tapRobbed),
    undo: () => page.apply(undo),
    redo: () => page.apply(redo),
    clear: () => page.apply(clear),
    save,
  };
  for (const [id, tap] of Object.entries(taps)) find(`#${id}`).addEventListener('click', tap);
  find('#note').oninput = editing((draft) => ({ ...draft, note: find('#note').value }));
  for (const opener of findAll('#table [data-opens]')) {
    opener.onclick = () => find(opener.dataset.opens).showModal();
  }
  for (const closer of findAll('#table [data-closes]')) {
    closer.addEventListener('click', () => closer.closest('dialog').close());
  }
  return (state, scene) => {
    drawKinds(state, scene);
    drawLastRow(state, scene);
  };
}
