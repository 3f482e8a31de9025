import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDoubleTap } from '../../main/resources/META-INF/resources/js/table/double-tap.js';
import {
  benchOf,
  clear,
  drafts,
  entries,
  logged,
  openQuestions,
  Phone,
  quoted,
  redo,
  save,
  showTiles,
  tapSideButton,
  undo,
  viewOf,
} from './support/phone.js';

const sent = (phone) => JSON.parse(JSON.stringify(phone.state.queue.at(-1).body));
const call =
  (id, most = 1) =>
  (draft) =>
    drafts.call(draft, { id, most });
const answer = (phone, quote) =>
  phone.apply((state) => quoted(state, openQuestions(state)[0], quote));
const TILES = { sets: ['111m'] };

test('tapping the winner again leaves a clean draft', () => {
  const phone = new Phone().tap('B', 'C', 9, 'B');
  assert.deepEqual(phone.state.draft, drafts.BLANK);
  assert.equal(phone.tap('D', 'A').scene.canSave, false);
});

test('tiles outlive a tap on their winner, and stay in sight', () => {
  const phone = new Phone().tap('B', 'C').apply((state) => showTiles(state, { hand: TILES }));
  phone.tap('B');
  assert.equal(drafts.isBlank(phone.state.draft), false);
  assert.deepEqual(sent(phone.log('D')).hand, TILES);
});

test('a call is sent as it was called, and has no price until the scorer gives its faan', () => {
  const phone = new Phone().tap('B', 'C').edit(call('half-flush')).edit(call('dragon-pung', 2));
  assert.equal(phone.scene.paid, null);
  assert.deepEqual(answer(phone, { faan: 4 }).scene.paid, { A: 0, B: 64, C: -64, D: 0 });

  phone.edit((draft) => ({ ...draft, note: ' last tile ' })).apply(save);
  assert.deepEqual(sent(phone), {
    type: 'win',
    winner: 'B',
    discarder: 'C',
    called: ['half-flush', 'dragon-pung'],
    note: 'last tile',
    number: 1,
    version: 1,
  });
});

test('a pattern is called as often as it can count, and then taken off', () => {
  const phone = new Phone().tap('B', 'C');
  const times = [1, 2, 3].map(
    () => phone.edit(call('dragon-pung', 2)).state.draft.wins[0].called.length,
  );
  assert.deepEqual(times, [1, 2, 0]);
});

test('what the scorer refuses cannot be saved, and is asked again for another discarder', () => {
  const phone = new Phone().tap('B', 'C').apply((state) => showTiles(state, { hand: TILES }));
  answer(phone, { refusal: 'This hand has 1 faan' }).apply(save);
  assert.deepEqual(phone.queue, []);
  assert.equal(openQuestions(phone.tap('D').state).length, 1);
});

test('offline, a call is kept and passes the deal, but moves no points', () => {
  const { game } = new Phone().tap('B', 'C').edit(call('full-flush')).apply(save).scene;
  assert.deepEqual([game.hands[0].called, game.hands[0].payments], [['full-flush'], null]);
  assert.deepEqual([game.totals, game.next.dealer], [{}, 'B']);
});

test('Undo does nothing while a hand is being entered, and clearing twice undoes nothing', () => {
  const phone = new Phone(viewOf([logged(1, 'A', 'B')])).tap('B', 'C', 4);
  assert.deepEqual(phone.apply(undo).apply(clear).apply(clear).queue, []);
});

test('a second tap is a double tap only if it is soon and near', () => {
  const tap = (timeStamp, clientX) => ({ timeStamp, clientX, clientY: 500 });
  const seconds = [tap(200, 45), tap(900, 45), tap(200, 120)];
  assert.deepEqual(
    seconds.map((second) => isDoubleTap(tap(0, 40), second)),
    [true, false, false],
  );
});

test('an undo can be undone, even after its draft was cleared', () => {
  const phone = new Phone(viewOf([logged(1, 'A', 'B')], { totals: { A: 32, B: -32 } }));
  phone.apply(undo).fails().apply(clear);
  assert.deepEqual(phone.scene.game.totals, { A: 0, B: 0 });

  phone.apply(redo);
  assert.deepEqual(sent(phone), { restore: true, reason: 'Put back', version: 3 });
  assert.deepEqual([phone.scene.game.totals.A, phone.scene.game.totals.B], [32, -32]);
});

test('an undo or a hand that was never tried is taken back without a word to the server', () => {
  assert.deepEqual(new Phone(viewOf([logged(1, 'A', 'B')])).apply(undo).apply(redo).queue, []);

  const phone = new Phone().log('B', 'C', 3).fails().log('C', 'D', 4).apply(undo);
  assert.deepEqual(phone.queue, ['hands@1']);
  assert.deepEqual(phone.apply(redo).queue, ['hands@1', 'hands@2']);
  assert.equal(sent(phone).faan, 4);
});

test('the win of somebody who has left is saved again with the players that it had', () => {
  const phone = new Phone().log('D', 'A', 3).fails();
  phone.enqueue((game) => entries.takeChair(game, 'D', 'E')).apply(undo);
  assert.deepEqual(phone.scene.chairs, ['A', 'B', 'C', 'D']);

  phone.log(5);
  assert.deepEqual(sent(phone), {
    restore: true,
    reason: 'Put back',
    version: 4,
    replacement: { type: 'win', winner: 'D', discarder: 'A', faan: 5 },
  });
  assert.deepEqual(phone.scene.game.totals, { A: -96, B: 0, C: 0, D: 96, E: 0 });
  assert.deepEqual(phone.scene.chairs, ['A', 'B', 'C', 'E']);
});

test('offline, the last hand of a game is undone and entered again', () => {
  const next = { number: 1, roundWind: 'east', dealer: 'D' };
  const phone = new Phone(viewOf([], { next }, { winds: 1 })).log('B', 'C', 3).fails();
  assert.equal(phone.scene.game.next, null);

  phone.apply(undo).log(5);
  assert.deepEqual(phone.queue, ['hands@1', 'corrections@2', 'hands@3']);
  assert.deepEqual([phone.scene.game.totals.B, phone.scene.game.next], [96, null]);
});

test('a club button moves points as soon as its players are tapped, and Undo takes them back', () => {
  const phone = new Phone();
  const pay = (kind, ...players) =>
    sent(
      phone
        .apply((state) => tapSideButton(state, { id: kind, name: kind, kind, points: 2.5 }))
        .tap(...players),
    ).points;
  assert.deepEqual(pay('each-pays', 'B'), { A: -2.5, B: 7.5, C: -2.5, D: -2.5 });
  assert.deepEqual(pay('pays-each', 'B'), { A: 2.5, B: -7.5, C: 2.5, D: 2.5 });
  assert.deepEqual(pay('one-pays', 'C', 'D'), { C: -2.5, D: 2.5 });
  assert.deepEqual(phone.scene.game.next, { number: 1, roundWind: 'east', dealer: 'A' });

  phone.fails().apply(undo).apply(undo).apply(undo);
  assert.deepEqual(phone.queue, ['side-payments@1', 'void@2']);
  assert.deepEqual(phone.scene.game.totals, { A: 0, B: 0, C: 0, D: 0 });
  const voided = entries.withId(phone.state.queue[1], phone.state.queue[0].key, 'given');
  assert.equal(voided.path, 'side-payments/given/void');
});

test('a wind is three deals for three players, and a drop-in game starts again from east', () => {
  const phone = new Phone(viewOf([], { seats: ['A', 'B', 'C'], dropIn: true }, { winds: 2 }));
  const deals = Array.from({ length: 6 }, () => {
    const { next } = phone.edit((draft) => drafts.tapType(draft, 'draw')).apply(save).scene.game;
    return `${next.roundWind}:${next.dealer}`;
  });
  assert.equal(deals.join(' '), 'east:B east:C south:A south:B south:C east:A');
  assert.equal(phone.scene.windsShown, false);
});

test('offline, a guest takes a chair and wins, and whoever got up can sit down again', () => {
  const phone = new Phone(viewOf(), { bench: [{ id: 'E', name: 'Kit', waiting: true }] });
  phone.enqueue((game) => entries.seatGuest(game, 'B', 'Wing'));
  const guest = phone.scene.chairs[1];
  assert.equal(phone.scene.names[guest], 'Wing');
  assert.deepEqual(
    benchOf(phone.state).map(({ name }) => name),
    ['Kit', 'José'],
  );

  phone
    .tap(guest, 'C')
    .delivers({ id: 'g', seats: ['A', 'W', 'C', 'D'] })
    .log(3);
  assert.deepEqual([sent(phone).winner, phone.scene.game.totals.W], ['W', 32]);
});
