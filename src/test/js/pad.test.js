import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lineOf, readLine } from '../../main/resources/META-INF/resources/js/pad/line.js';
import { readPlain } from '../../main/resources/META-INF/resources/js/pad/notation.js';
import {
  offeredConditions,
  offlineQuestion,
} from '../../main/resources/META-INF/resources/js/pad/offers.js';
import {
  EMPTY,
  claimOf,
  isWhole,
  stateOf,
  tap,
} from '../../main/resources/META-INF/resources/js/pad/state.js';

/** Taps keys: 5m is a tile, c1m the chow from 1m, h0 the first held set, and a word is that key. */
function tapped(keys, from = EMPTY) {
  const action = (key) => {
    if (/^\d/.test(key)) return { type: key[1] === 'f' ? 'flower' : 'tile', tile: key };
    if (/^c\d/.test(key)) return { type: 'chow', tile: key.slice(1) };
    return /^h\d/.test(key) ? { type: 'held', index: Number(key[1]) } : { type: key };
  };
  return keys.split(' ').reduce((state, key) => tap(state, action(key)), from);
}

const typed = (line) => readLine(line, async (word) => readPlain(word));
const sent = (state) => JSON.parse(JSON.stringify(claimOf(state)));
const SELF_DRAW = { rules: { base: 'hkma' }, roundWind: 'east', winner: 'south', selfDraw: true };
const DISCARD = { rules: { base: 'hkma' }, roundWind: 'east', winner: 'south', discarder: 'west' };

for (const [keys, line, whole] of [
  ['c1m c4m 9p 7z 1z', '123m 456m 999p 777z 11z', true],
  ['c1m c4m 9p 7z c1s', '123m 456m 999p 777z', false],
  ['c1m c4m 9p 7z 1z 2z', '123m 456m 999p 777z 11z', true],
  ['9p h0 c1m c4m 7z 1z', '9999p 123m 456m 777z 11z', true],
  ['9p h0 h0', '', false],
  ['9p 9p', '999p', false],
  ['1m c1m c1m h0', '123m', false],
  ['c1m c4m 9p 7z 1z h0 5s', '456m 999p 777z 11z 555s', true],
  ['c1m 9p back 2f 1f 2f', '123m 1f', false],
  ['pairs 1m 1m c1p 2m 3p 4p 5s 6s 7z', '11m 22m 33p 44p 55s 66s 77z', true],
  ['orphans 5m 9s', '19m19p199s1234567z', true],
  ['1f 2f 3f 4f 5f 6f 7f', '1234567f', true],
  ['c1m 1f clear', '', false],
]) {
  test(`the keys ${keys} give ${line}`, () => {
    assert.equal(lineOf(tapped(keys)), line);
    assert.equal(isWhole(tapped(keys)), whole);
  });
}

test('what was not asked is not sent, and other tiles drop the answers', () => {
  const state = tapped('c1m c4m 9p 7z 1z');
  assert.deepEqual(Object.keys(sent(state).hand), ['sets', 'bonusTiles', 'conditions']);
  const answered = { ...state, exposed: false, winningTile: '1z' };
  assert.equal(sent(tapped('1f', answered)).hand.exposed, false);
  assert.deepEqual(sent(tapped('back 1z', answered)), sent(state));
});

test('a house pattern counts up to its most, and then goes', () => {
  const call = (state) => tap(state, { type: 'call', id: 'kong', most: 2 });
  assert.deepEqual(sent(call(call(EMPTY))).called, ['kong', 'kong']);
  assert.equal(sent(call(call(call(EMPTY)))).called, undefined);
});

test('a hand of concealed tiles and melds keeps all that was known of it', () => {
  const melds = [
    { kind: 'pung', tiles: '777z' },
    { kind: 'concealed-kong', tiles: '1111p' },
  ];
  const state = stateOf({ hand: { concealed: '12456m11z', winningTile: '3m', melds } });
  assert.equal(lineOf(state), '[777z] (1111p) (123456m11z) +3m');
});

test('a typed winning tile completes a short hand, and marks a whole one', async () => {
  assert.equal(lineOf(await typed('123456789m [777z] 1z+1z 3f')), '123456789m [777z] 1z 1z +1z 3f');
  const whole = '123m 456m (9999p) [777z] 11z +1z';
  assert.equal(lineOf(await typed(whole)), whole);
});

test('with no network, a kong still offers its conditions', () => {
  const pung = tapped('9p c1m c4m 7z 1z');
  assert.deepEqual(offeredConditions(pung, SELF_DRAW), ['last-tile']);
  assert.deepEqual(offeredConditions(tapped('h0', pung), SELF_DRAW), ['last-tile', 'after-kong']);
  const noHuman = { ...DISCARD, rules: { base: 'hkma', faan: { human: null } } };
  assert.deepEqual(offeredConditions(pung, noHuman), ['robbing-kong']);
});

test('with no network, whatever might matter is asked', () => {
  const [exposed, closed] = offlineQuestion(tapped('2m 4p 6s 8s 1z'), DISCARD).answers;
  assert.deepEqual([exposed.provisional, closed.provisional], [true, false]);
  const { topic, answers } = offlineQuestion(stateOf(closed), DISCARD);
  assert.equal(topic, 'winning-tile');
  assert.deepEqual(
    answers.map((answer) => answer.hand.winningTile),
    ['2m', '4p', '6s', '8s', '1z'],
  );
  assert.equal(offlineQuestion(tapped('orphans 9s'), DISCARD).topic, undefined);
});
