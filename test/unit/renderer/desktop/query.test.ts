import { expect, test } from 'vitest';
import { Query } from '../../../../renderer/desktop/query.svelte';
import { fakeAsk } from '../../../support/services.svelte';

test('a reply that is overtaken is dropped, and its request cancelled', async () => {
  const replies = [];
  const ask = fakeAsk({ collection: () => new Promise((resolve) => replies.push(resolve)) });
  const query = new Query(ask, 'collection');
  const [first, second] = [query.run(4), query.run(5)];
  replies[1]('five');
  replies[0]('four');
  expect(await Promise.all([first, second])).toEqual([undefined, 'five']);
  expect([query.value, query.busy]).toEqual(['five', false]);
  expect(ask.calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});

test('after a failure the old answer does not come back', async () => {
  const query = new Query(
    fakeAsk({ collection: (size) => size > 0 || Promise.reject(new Error('No.')) }),
    'collection',
  );
  await query.run(4);
  await query.run(0);
  expect([query.value, query.error]).toEqual([undefined, 'No.']);
  query.cancel();
  expect([query.value, query.error]).toEqual([undefined, undefined]);
});
