import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  forget,
  isDurable,
  keep,
  names,
  recall,
} from '../../main/resources/META-INF/resources/js/store.js';

test('where storage is refused, a value lasts as long as the page', () => {
  keep('outbox.a', { faan: 3 });
  assert.deepEqual(recall('outbox.a'), { faan: 3 });
  assert.deepEqual(names('outbox.'), ['outbox.a']);
  assert.equal(isDurable(), false);

  forget('outbox.a');
  assert.equal(isDurable(), true);
});
