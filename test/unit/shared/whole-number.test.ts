import { parseWholeNumber } from '@shared/whole-number';
import { expect, test } from 'vitest';

test.each(['1000', '1,000', '1 000', '1\u202f000', ' #1,000 ', '01000'])('reads %j as a thousand', (text) => {
  expect(parseWholeNumber(text, 'This', 1, 1000)).toEqual({ ok: true, value: 1000 });
});

test.each(['', 'ten', '0', '-5', '1.5', '1,5', '1e2', '0x10', '2,681', '9'.repeat(400)])(
  'answers %j with the range',
  (text) => {
    expect(parseWholeNumber(text, 'This', 1, 2680)).toEqual({
      ok: false,
      error: `This must be a whole number from 1 to 2,680${text && `, not "${text}"`}.`,
    });
  },
);
