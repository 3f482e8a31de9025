import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  comparison,
  correctionOf,
  dropMine,
  fix,
  logged,
  NOW,
  Phone,
  queued,
  save,
  sendAnyway,
  undo,
  viewOf,
} from './support/phone.js';

const secondsAgo = (seconds) => ({ recordedAt: new Date(NOW - 1000 * seconds).toISOString() });
const twinOf = (phone) => comparison(phone.state).twin?.id;
const BELOW_MINIMUM = { status: 422, code: 'below-minimum' };

/** This phone logged X, Y and Z offline, while another logged Y. */
const behindAnotherPhone = () =>
  new Phone()
    .log('B', 'C', 3)
    .log('A', 'D', 4)
    .log('C', 'A', 5)
    .isStale(viewOf([logged(1, 'A', 'D')]));

test('after Add mine, the next waiting hand is compared too', () => {
  const phone = behindAnotherPhone();
  assert.equal(twinOf(phone), undefined);

  phone.apply(sendAnyway).delivers({ id: 'x', number: 2 });
  assert.deepEqual([phone.scene.held, twinOf(phone)], [true, 'hand-1']);

  phone.apply(dropMine);
  assert.deepEqual([phone.scene.held, phone.queue], [false, ['hands@3']]);
  assert.deepEqual(
    phone.scene.game.hands.map((hand) => hand.winner),
    ['A', 'B', 'C'],
  );
});

test('after Drop mine, the next hand does not slip in on a version that happens to fit', () => {
  const phone = behindAnotherPhone().apply(dropMine);
  assert.deepEqual([phone.scene.held, twinOf(phone)], [true, 'hand-1']);
});

test('a hand like one that another phone has just logged waits for a decision', () => {
  const after = (seconds, ...taps) =>
    new Phone(viewOf([logged(1, 'A', 'D', secondsAgo(seconds))])).log(...taps).scene.held;
  assert.deepEqual(
    [after(2, 'A', 'D', 3), after(2, 'A', 'D', 5), after(2, 'B', 'D', 3), after(300, 'A', 'D', 3)],
    [true, true, false, false],
  );
});

test('a phone is not warned of its own hand', () => {
  const phone = new Phone().log('A', 'D', 3).delivers({ id: 'hand-1', number: 1 });
  phone.sees(viewOf([logged(1, 'A', 'D', secondsAgo(2))])).log('A', 'D', 3);
  assert.deepEqual([phone.scene.held, phone.queue], [false, ['hands@2']]);
});

test('any hand that arrives between the first tap and Save is shown, but a side payment is not', () => {
  const meanwhile = (view) => new Phone().tap('B', 'C').sees(view).log(3);
  assert.equal(meanwhile(viewOf([logged(1, 'A', 'D')])).scene.held, true);
  assert.deepEqual(meanwhile(viewOf([], { version: 2 })).queue, ['hands@2']);
});

test('an undo never falls on another phone’s hand', () => {
  const first = logged(1, 'A', 'B');
  const phone = new Phone(viewOf([first]))
    .apply(undo)
    .isStale(viewOf([first, logged(2, 'C', 'D')]));
  assert.equal(comparison(phone.state).canResend, false);
  assert.deepEqual(phone.apply(dropMine).state.draft.wins, []);
});

test('a refused hand that was undone goes away, and the one entered in its place is sent', () => {
  const phone = new Phone().log('B', 'C', 1).fails().apply(undo).log(4).fails(BELOW_MINIMUM);
  assert.deepEqual([phone.scene.held, phone.queue], [false, ['hands@1']]);
  assert.equal(phone.state.queue[0].body.faan, 4);
});

test('a refused hand stays queued while it is fixed, and keeps the version that it was for', () => {
  const phone = new Phone().log('B', 'C', 1).log('C', 'D', 3).fails(BELOW_MINIMUM).apply(fix);
  assert.deepEqual(phone.queue, ['hands@1', 'hands@2']);

  phone
    .sees(viewOf([logged(1, 'B', 'C')]))
    .tap(4)
    .apply(save);
  assert.deepEqual([phone.queue, phone.state.queue[0].body.faan], [['hands@1', 'hands@2'], 4]);
});

test('a saved hand outlasts its page until the server next shows the game', () => {
  const { sent } = new Phone().log('B', 'C', 3).delivers({ id: 'hand-1', number: 1 }).state;
  const reopened = () => new Phone(viewOf(), { sent });
  assert.deepEqual(reopened().log('A', 'D', 4).queue, ['hands@2']);
  assert.equal(reopened().sees(viewOf([logged(1, 'B', 'C')])).scene.game.hands.length, 1);
  assert.equal(new Phone(viewOf([logged(1, 'B', 'C')]), { sent }).scene.game.hands.length, 1);

  const restoredFromBackup = viewOf();
  assert.equal(reopened().sees(restoredFromBackup).scene.game.hands.length, 0);
});

test('a correction follows its hand while other phones change the game', () => {
  const [first, second] = [logged(1, 'A', 'B'), logged(2, 'A', 'C')];
  const ask = (hands, version) =>
    correctionOf(viewOf(hands, { version }).game, { change: 'void', number: 2, hand: second });
  assert.deepEqual(ask([first, second, logged(3, 'B', 'C')], 14), {
    path: 'games/g/hands/2/corrections',
    body: { version: 14, void: true },
    disturbed: false,
  });
  assert.deepEqual(ask([{ ...second, number: 1 }], 14), {
    path: 'games/g/hands/1/corrections',
    body: { version: 14, void: true },
    disturbed: true,
  });
  assert.equal(ask([first, { ...logged(2, 'B', 'C'), id: 'another' }], 15), null);
});

test('a correction compares notes only with the hand that it replaces', () => {
  const hand = { ...logged(1, 'A', 'B'), note: 'Last tile' };
  const play = { type: 'win', winner: 'A', discarder: 'B', faan: 4, note: 'One more flower' };
  const noteOf = (change) =>
    correctionOf(viewOf([hand]).game, { change, number: 1, hand }, play).note;
  assert.deepEqual(noteOf('replacement'), { before: 'Last tile', after: 'One more flower' });
  assert.deepEqual(noteOf('insertion'), { before: undefined, after: 'One more flower' });
});

test('what release 0.1.0 left on a phone is shown, and its undo goes with its hand', () => {
  const hand = { type: 'win', winner: 'B', discarder: 'C', faan: 3 };
  const left = [
    {
      key: 'a',
      order: 1,
      game: 'g',
      path: 'games/g/hands',
      hand,
      body: { ...hand, number: 1, version: 1 },
    },
    {
      key: 'b',
      order: 2,
      game: 'g',
      path: 'games/g/hands/1/corrections',
      hand: { ...hand, number: 1 },
      body: { void: true, reason: 'Undone', version: 2 },
    },
    {
      key: 'c',
      order: 3,
      game: 'g',
      path: 'games/g/hands',
      hand: { ...hand, faan: 4 },
      body: { ...hand, faan: 4, number: 1, version: 3 },
    },
  ];
  const phone = new Phone().apply((state) => queued(state, left));
  assert.equal(phone.scene.game.totals.B, 64);

  phone.isStale(viewOf([logged(1, 'A', 'D')])).apply(sendAnyway);
  assert.deepEqual([phone.queue, phone.state.queue[0].key], [['hands@2'], 'c']);
});
