// Previews a correction, asks why, and records it. It needs the network, because the preview is the
// server's.

/** @import { Deal, Game, Hand, Names, Points } from '../types.js' */
/** @import { Correction } from '../correction.js' */
/** @import { Page } from './parts.js' */
import { keyKeeper, post } from '../../api.js';
import { find, make, say } from '../../dom.js';
import { corrected } from '../state.js';
import { offer, paymentRow, story } from './parts.js';

/**
 * @typedef {object} Preview
 * @property {Points} changes
 * @property {{ number: number, before?: Hand, after?: Hand }[]} hands
 * @property {{ before?: Deal | null, after?: Deal | null }} [next]
 * @property {string} basis
 * @property {Correction['note']} [note]
 */

/**
 * @param {Deal | null | undefined} deal
 * @param {Names} names
 * @returns {string}
 */
const dealOf = (deal, names) =>
  deal ? say('table.deal', say(`wind.${deal.roundWind}`), names[deal.dealer]) : say('table.over');

/**
 * @param {string} label
 * @param {string} [before]
 * @param {string} [after]
 */
const changeLine = (label, before, after) =>
  make(
    'li',
    {},
    make('span', { className: 'number' }, label),
    make('span', {}, before && make('del', {}, before), after && make('ins', {}, after)),
  );

/**
 * @param {Preview} preview
 * @param {Names} names
 */
function describe({ changes, hands, next, note }, names) {
  const lines = hands.map(({ number, before, after }) => {
    const dealChanges = before && after && dealOf(before, names) !== dealOf(after, names);
    /** @param {Hand} [hand] */
    const told = (hand) =>
      hand && [story(hand, names), dealChanges && dealOf(hand, names)].filter(Boolean).join(' · ');
    return changeLine(String(number), told(before), told(after));
  });
  return [
    make('h3', {}, say('table.who-gains')),
    paymentRow(changes, names),
    make(
      'ul',
      {},
      ...lines,
      note?.before !== note?.after && changeLine(say('table.note'), note?.before, note?.after),
      next && changeLine(say('table.next'), dealOf(next.before, names), dealOf(next.after, names)),
    ),
  ];
}

/** @param {string} text */
function complain(text) {
  Object.assign(find('#correction .problem'), { hidden: !text, textContent: text });
}

/** @param {string} name */
const answerTo = (name) => find('#correction form').elements[name].value || undefined;

function choices() {
  const laterHands = answerTo('laterHands');
  if (find('#swap').hidden) return { laterHands };
  const [first, second, loggedBy] = ['first', 'second', 'loggedBy'].map(answerTo);
  return { first, second, loggedBy, fromHand: Number(answerTo('fromHand')) };
}

export class CorrectionDialog {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.keyFor = keyKeeper();
    /** @type {(game: Game) => Correction | null} */
    this.build = () => null;
    /**
     * It is sent exactly as it was previewed, so that a repeat after a lost reply doubles nothing.
     * @type {{ path: string, body: object, basis: string } | null}
     */
    this.previewed = null;
    this.turn = 0;
    const form = find('#correction form');
    form.onchange = (/** @type {Event} */ { target }) =>
      target === form.elements.reason ? undefined : void this.preview();
    form.onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (find('#confirm').disabled) return;
      find('#confirm').disabled = true;
      this.record();
    };
    find('#preview-again').onclick = () => this.preview();
  }

  /**
   * @param {string} title
   * @param {(game: Game) => Correction | null} build
   * @param {string[]} [players] if given, it asks which two of them sat in each other's seats
   */
  open(title, build, players = []) {
    const { names } = this.page.state().view;
    this.build = build;
    find('#correction form').reset();
    find('#correction-title').textContent = title;
    find('#later').hidden = true;
    find('#swap').hidden = !players.length;
    ['first', 'second'].forEach((name, index) =>
      offer(
        `#swap [name=${name}]`,
        players.map((player) => [player, names[player]]),
        players[index],
      ),
    );
    this.show(null, '');
    this.page.apply((state) => ({ ...state, news: null }));
    find('#correction').showModal();
    this.preview();
  }

  /**
   * @param {Preview | null} preview
   * @param {string} complaint
   */
  show(preview, complaint) {
    const { names } = this.page.state().view;
    find('#preview').replaceChildren(...(preview ? describe(preview, names) : []));
    find('#confirm').disabled = !preview;
    find('#preview-again').hidden = complaint !== say('table.needs-network');
    complain(complaint);
  }

  /** @returns {Promise<boolean>} whether nobody else has touched the hand, and it can be recorded */
  async preview() {
    const turn = ++this.turn;
    this.previewed = null;
    find('#confirm').disabled = true;
    await this.page.refresh();
    const correction = this.build(this.page.state().view.game);
    if (!correction) {
      this.show(null, say('table.already-voided'));
      return false;
    }
    const { path, disturbed, note } = correction;
    const body = { ...correction.body, ...choices() };
    const reply = await post(`${path}?preview=true`, { ...body, reason: '' });
    if (turn !== this.turn) return false;
    if (reply.problem?.code === 'stale-game') return this.preview();
    if (!reply.answer) {
      this.showRefusal(reply.problem);
      return false;
    }
    this.previewed = { path, body, basis: reply.answer.basis };
    this.show({ ...reply.answer, note }, disturbed ? say('table.disturbed') : '');
    return !disturbed;
  }

  /** @param {{ code: string, detail: string }} [problem] */
  showRefusal(problem) {
    const asks = problem?.code === 'changes-later-hands';
    if (asks) find('#later').hidden = false;
    this.show(null, asks ? '' : (problem?.detail ?? say('table.needs-network')));
  }

  /** @returns {Promise<void>} */
  async record() {
    if (!this.previewed) return;
    const { path, basis } = this.previewed;
    const body = { ...this.previewed.body, basis, reason: answerTo('reason') };
    const { answer, problem } = await post(path, body, this.keyFor(path, body));
    if (answer?.id) {
      await this.page.refresh();
      this.page.apply(corrected);
      find('#correction').close();
    } else if (problem?.code.startsWith('stale-')) {
      await this.recordAgain(basis);
    } else {
      complain(problem?.detail ?? say('form.unreached'));
      find('#confirm').disabled = false;
    }
  }

  /**
   * Another phone has changed the game. The correction goes on if it still does what was shown.
   * @param {string} shown the basis of the preview that was confirmed
   */
  async recordAgain(shown) {
    if (!(await this.preview())) return;
    if (this.previewed?.basis !== shown) return complain(say('table.disturbed'));
    find('#confirm').disabled = true;
    return this.record();
  }
}
