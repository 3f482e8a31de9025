// A phone at a table, as its state alone. The players' ids are A to D, and the prices are HKMA's.

import * as drafts from '../../../main/resources/META-INF/resources/js/table/draft.js';
import { sceneOf } from '../../../main/resources/META-INF/resources/js/table/scene.js';
import * as steps from '../../../main/resources/META-INF/resources/js/table/state.js';

export * from '../../../main/resources/META-INF/resources/js/table/conflict.js';
export * from '../../../main/resources/META-INF/resources/js/table/correction.js';
export * from '../../../main/resources/META-INF/resources/js/table/scene.js';
export * from '../../../main/resources/META-INF/resources/js/table/state.js';
export * as entries from '../../../main/resources/META-INF/resources/js/table/entries.js';
export { drafts };

export const NOW = Date.parse('2026-03-06T20:00:00Z');
const UNITS = [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128];

/** A hand as the server gives it. A deals it, and it was logged long ago unless `more` differs. */
export const logged = (number, winner, discarder, more = {}) => ({
  id: `hand-${number}`,
  number,
  type: 'win',
  winner,
  discarder,
  faan: 3,
  roundWind: 'east',
  dealer: 'A',
  seats: ['A', 'B', 'C', 'D'],
  payments: { [winner]: 32, [discarder]: -32 },
  dealPassed: winner !== 'A',
  recordedAt: '2026-03-06T19:00:00Z',
  ...more,
});

export function viewOf(hands = [], game = {}, rules = {}) {
  const version = game.version ?? hands.length + 1;
  return {
    seq: version,
    game: {
      id: 'g',
      competition: 'night',
      version,
      seats: ['A', 'B', 'C', 'D'],
      totals: {},
      hands,
      next: { number: hands.length + 1, roundWind: 'east', dealer: 'A' },
      ...game,
    },
    names: { A: 'Mei', B: 'José', C: '陳大文', D: 'Peter' },
    rules: { winds: 4, dealerStays: 'on-win', falseWin: { to: 'players' }, ...rules },
    prices: UNITS.map((unit) => ({ selfDraw: 2 * unit, discarder: 4 * unit, others: 0 })),
    falseWin: 128,
  };
}

export class Phone {
  keys = 0;

  constructor(view = viewOf(), kept = {}) {
    this.state = steps.opened(view, kept);
  }

  get scene() {
    return sceneOf(this.state);
  }

  /** Each entry as its route's last word and its version, such as "hands@1". */
  get queue() {
    return this.state.queue.map(
      ({ path, body }) => `${path.match(/[a-z-]+(?=$|\?)/)}@${body.version}`,
    );
  }

  apply(change) {
    const reasons = { undo: 'Undone', redo: 'Put back' };
    this.state = change(this.state, { key: `key-${++this.keys}-`, now: NOW, reasons });
    return this;
  }

  edit(change) {
    return this.apply((state) => steps.edit(state, change));
  }

  /** A letter taps that seat, and a number taps that faan key. */
  tap(...keys) {
    for (const key of keys) {
      if (typeof key === 'number') this.edit((draft) => drafts.count(draft, key));
      else this.apply((state, context) => steps.tapSeat(state, context, key));
    }
    return this;
  }

  log(...keys) {
    return this.tap(...keys).apply(steps.save);
  }

  enqueue(write) {
    return this.apply((state, context) => steps.enqueue(state, context, write));
  }

  sees(view) {
    return this.apply((state) => steps.viewed(state, view));
  }

  /** The outbox has tried the first entry, and the server refused it or was not reached. */
  fails(problem) {
    const [first, ...rest] = this.state.queue;
    const queue = [{ ...first, tried: true, failed: true, problem }, ...rest];
    return this.apply((state) => steps.queued(state, queue));
  }

  isStale({ game }) {
    return this.fails({ status: 409, code: 'stale-game', game });
  }

  delivers(answer) {
    const [first, ...rest] = this.state.queue;
    return this.apply((state) => steps.acknowledged(steps.queued(state, rest), first, answer));
  }
}
