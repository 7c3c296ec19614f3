import { takeIn } from '@shared/exchange/take-in';
import { MARKING_REFUSALS } from '@shared/gallery/marking-refusal';
import { inWords } from '@shared/result';
import { expect, test } from 'vitest';
import { markBoards } from '../../../../../electron/workers/jobs/mark-boards';

const marked = (text, ...chosen) => markBoards({ boards: takeIn(text).boards, chosen });

test('a damaged first board is one wrong board', () => {
  const { right, wrong } = marked('2 4 1 9\n2 4 1 3\n3 1 4 2').value;
  expect([right, wrong.listed]).toEqual([2, [{ place: 1, entry: { fault: ['no-such-column', 4, 9] } }]]);
});

test("asks how to read a table, and never names a region board's missing solutions", () => {
  const stripes = '1 2 3 4\n'.repeat(4);
  expect(marked(stripes)).toEqual({ ambiguous: 0 });
  expect(marked(stripes, 'lists').value.wrong.count).toBe(4);
  expect(inWords(MARKING_REFUSALS, marked(stripes, 'regions').error)).toMatch(/no regions/);
});
