import { emptyPosition } from '@shared/board/position';
import { algorithmRequests } from '@shared/requests/algorithms';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { drawn } from '../../../support/boards';

const refusal = (name, input) => v.safeParse(algorithmRequests[name].input, input).issues?.[0].message;

it('indexes only a sound position of up to 12 × 12', () => {
  const indexed = (position) => refusal('indexRun', { algorithm: 'sets', position });
  expect(indexed(emptyPosition(12))).toBeUndefined();
  expect(indexed(emptyPosition(13))).toContain('up to 12 × 12');
  expect(indexed(drawn('Q.', '.Q'))).toContain('attack each other');
  expect(indexed({ size: 4 })).toContain('queens');
});

it('compares only sizes 4 to 13', () => {
  const taken = [3, 4, 8.5, 13, 14].filter((size) => !refusal('compare', { contender: 'scan', size }));
  expect(taken).toEqual([4, 13]);
});
