// The tile pad: it turns taps and a typed line into a hand, and has the server score it.

import { get, request } from '../api.js';
import { button, press, say } from '../dom.js';
import { answerButton, asking, extras, heldSets, hint, reasons } from './draw.js';
import { lineOf, readLine } from './line.js';
import { isPlain, readPlain } from './notation.js';
import { offlineQuestion } from './offers.js';
import { EMPTY, claimOf, isWhole, stateOf, tap } from './state.js';

/**
 * @typedef {import('./state.js').Claim} Claim
 * @typedef {import('./state.js').PadState} PadState
 * @typedef {import('./state.js').Tap} Tap
 * @typedef {import('./offers.js').Question} Question
 * @typedef {import('./offers.js').Win} Win
 * @typedef {(claim: Claim, faan: number | undefined) => void} OnSave
 *   The faan are undefined if the server was not reached.
 */

/** A table will not wait longer than this on bad wifi, so the pad then goes on as if offline. */
const TIMEOUT_MS = 3000;

/** @param {string} word */
async function readWord(word) {
  if (isPlain(word.toLowerCase())) return readPlain(word.toLowerCase());
  const reply = await get(`tiles?text=${encodeURIComponent(word)}`);
  if (!reply.ok) throw new Error(reply.problem?.detail ?? say('pad.plain-only'));
  return readPlain(reply.answer.tiles);
}

/**
 * @param {HTMLElement} key
 * @returns {Tap}
 */
const tapOf = ({ dataset }) => /** @type {Tap} */ ({ type: dataset.tap, tile: dataset.tile });

class Pad {
  state = EMPTY;
  /** @type {Win | undefined} Undefined until the pad is opened, and again once it has saved. */
  win;
  /** Rises with each change, so that the answer to an earlier one is dropped. */
  turn = 0;

  /**
   * @param {HTMLElement} root
   * @param {OnSave} onSave
   * @param {string} [saveLabel]
   */
  constructor(root, onSave, saveLabel) {
    this.root = root;
    this.onSave = onSave;
    this.saveLabel = saveLabel;
    this.line = /** @type {HTMLInputElement} */ (this.part('line'));
    this.keys = /** @type {HTMLButtonElement[]} */ ([...root.querySelectorAll('[data-tap]')]);
    this.keys.forEach((key) => (key.onclick = () => this.tap(tapOf(key))));
    this.line.autofocus = matchMedia('(pointer: fine)').matches;
    this.line.oninput = () => this.readTyped();
    this.line.onkeydown = (event) => this.enter(event);
    // What has just taken the place of a key must not get the second half of a double tap.
    for (const name of ['extras', 'answers']) {
      this.part(name).addEventListener(
        'click',
        (event) => {
          const repeats = event.target instanceof Element && event.target.closest('[data-house]');
          if (event.detail > 1 && !(repeats && this.state.called.length)) event.stopPropagation();
        },
        true,
      );
    }
    root.classList.add('ready');
  }

  /**
   * @param {Win} win
   * @param {Partial<Claim>} [claim] What to start from.
   */
  open(win, claim) {
    this.win = win;
    const { flowers, sevenPairs, housePatterns = [] } = win.rules;
    this.part('flowers').hidden = !flowers;
    this.part('pairs').hidden = !sevenPairs;
    // The rules may have been amended since the claim was made.
    const called = claim?.called?.filter((id) => housePatterns.some((own) => own.id === id));
    const state = stateOf({ hand: claim?.hand, called });
    this.set(flowers ? state : { ...state, bonus: [] });
  }

  /** What is held now, or undefined if nothing is. */
  claim() {
    return this.state.sets.length || this.state.bonus.length ? claimOf(this.state) : undefined;
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`[data-part=${name}]`));
  }

  /** @param {Tap} action */
  tap(action) {
    this.set(tap(this.state, action));
  }

  /** @param {PadState} state */
  set(state) {
    this.line.value = lineOf(state);
    this.show(state);
  }

  async readTyped() {
    const turn = this.wait('…');
    try {
      const typed = await readLine(this.line.value, readWord);
      const { conditions, called } = this.state;
      if (turn === this.turn) this.show({ ...typed, conditions, called });
    } catch (unreadable) {
      if (turn === this.turn && unreadable instanceof Error) this.wait(unreadable.message);
    }
  }

  /**
   * Enter saves, unless there is a question, which it leads to instead.
   * @param {KeyboardEvent} event
   */
  enter(event) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    const first = this.part('answers').querySelector('button:enabled');
    if (!(first instanceof HTMLElement)) return;
    if ('save' in first.dataset) first.click();
    else first.focus();
  }

  /**
   * Says something in place of a score, with nothing to save. Returns the new turn.
   * @param {string} words
   */
  wait(words) {
    this.part('verdict').replaceChildren(words);
    this.part('answers').replaceChildren(this.saveButton(this.saveLabel ?? say('pad.save')));
    return ++this.turn;
  }

  /** @param {PadState} state */
  show(state) {
    const win = this.win;
    if (!win) return;
    this.state = state;
    const onTap = (/** @type {Tap} */ action) => this.tap(action);
    for (const key of this.keys) key.disabled = tap(state, tapOf(key)) === state;
    for (const key of this.keys.filter((each) => each.dataset.tap === 'flower')) {
      press(key, state.bonus.includes(key.dataset.tile ?? ''));
    }
    press(this.part('pairs'), state.pairs);
    this.part('held').replaceChildren(...heldSets(state, onTap));
    this.part('extras').replaceChildren(...extras(state, win, onTap));
    this.root.classList.toggle('whole', isWhole(state) && state.sets.length > 0);
    if (isWhole(state)) this.score(win);
    else this.wait(hint(state));
  }

  /** @param {Win} win */
  async score(win) {
    const turn = this.wait('…');
    const body = JSON.stringify({ ...win, ...claimOf(this.state) });
    const reply = await request('score/question', { body, patience: TIMEOUT_MS });
    if (turn !== this.turn) return;
    if (reply.problem) this.wait(reply.problem.detail);
    else this.offer(reply.answer ?? offlineQuestion(this.state, win));
  }

  /** @param {Question} question */
  offer(question) {
    const { score, topic, answers } = question;
    if (!topic) {
      const words = score ? reasons(score) : say('pad.scored-later');
      this.part('verdict').replaceChildren(score && this.saveLabel ? '' : words);
      const save = this.saveButton(this.outcome(score), () => this.save(this.state, score));
      this.part('answers').replaceChildren(save);
      return;
    }
    const choices = answers.map((answer) => {
      const state = stateOf({ hand: answer.hand, called: this.state.called });
      const saves = answer.score || answer.provisional;
      const choose = () => (saves ? this.save(state, answer.score) : this.set(state));
      const outcome = saves ? this.outcome(answer.score) : say('pad.next');
      return answerButton(question, answer, outcome, choose);
    });
    this.part('verdict').replaceChildren(...asking(question));
    this.part('answers').replaceChildren(...choices);
  }

  /** @param {import('./offers.js').Score} [score] */
  outcome(score) {
    return this.saveLabel ?? (score ? say('pad.save-faan', score.faan) : say('pad.save'));
  }

  /**
   * @param {string} words
   * @param {() => void} [onSave] Without it, the button is disabled.
   */
  saveButton(words, onSave) {
    const save = button(words, onSave, 'primary');
    save.dataset.save = '';
    save.disabled = !onSave;
    return save;
  }

  /**
   * @param {PadState} state
   * @param {import('./offers.js').Score} [score]
   */
  save(state, score) {
    this.state = state;
    this.win = undefined;
    this.wait('');
    this.onSave(claimOf(state), score?.faan);
  }
}

/**
 * @param {HTMLElement} root What the template's `pad` tag made.
 * @param {OnSave} onSave It is called at most once for each opening, and never for refused tiles.
 * @param {string} [saveLabel] For a page that keeps no score: the words in place of "Save 3 faan".
 */
export function createPad(root, onSave, saveLabel) {
  return new Pad(root, onSave, saveLabel);
}
