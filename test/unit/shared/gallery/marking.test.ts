import { markList } from '@shared/gallery/marking';
import { MARKING_REFUSALS } from '@shared/gallery/marking-refusal';
import { marksSentence } from '@shared/gallery/marking-words';
import { inWords, valueOf } from '@shared/result';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lettered, queensAt } from '../../../support/boards';
import { oracleSolutions, solves } from '../../../support/oracle';
import { FIRST_SOLUTIONS } from '../../../support/reference';

const boardOf = (columns) => ({ size: columns.length, queens: queensAt(...columns), blocked: [] });
const marked = (list) => valueOf(markList(() => list.map(boardOf)));
const refusalOf = (list) => inWords(MARKING_REFUSALS, markList(() => list).error);
const placesOf = ({ listed }) => listed.map(({ place }) => place);

const SIX = oracleSolutions({ size: 6 });
const FIVE = oracleSolutions({ size: 5 });

test('finds what is wrong, repeated and missing, as the oracle does', () => {
  const anyBoard = fc.oneof(
    fc.constantFrom(...SIX),
    fc.array(fc.integer({ min: -1, max: 5 }), { minLength: 6, maxLength: 6 }),
  );
  fc.assert(
    fc.property(fc.array(anyBoard, { minLength: 1 }), (list) => {
      const texts = list.map(String);
      const isRight = (columns) => !columns.includes(-1) && solves(columns, { size: 6 });
      const where = (holds) => list.flatMap((columns, at) => (holds(columns, at) ? [at + 1] : []));
      const { wrong, repeated, missing, right, total } = marked(list);
      expect(placesOf(wrong)).toEqual(where((columns) => !isRight(columns)));
      expect(placesOf(repeated)).toEqual(
        where((columns, at) => isRight(columns) && texts.indexOf(texts[at]) < at),
      );
      expect(missing.listed).toEqual(
        SIX.flatMap((solution, at) => (texts.includes(String(solution)) ? [] : { number: at + 1, solution })),
      );
      expect([total, right + missing.count]).toEqual([4, 4]);
    }),
  );
});

test('recognises every solution once, and one of each family, in any order', () => {
  const [corner, mirroredCorner, centre] = [
    [0, 2, 4, 1, 3],
    [4, 2, 0, 3, 1],
    [3, 0, 2, 4, 1],
  ];
  expect(marked(FIVE.toReversed()).complete).toBe('solutions');
  expect(marked([...FIVE, FIVE[0]]).complete).toBeUndefined();
  expect(marked([centre, mirroredCorner]).complete).toBe('families');
  expect(marked([corner, mirroredCorner]).complete).toBeUndefined();
  expect(marksSentence(marked([corner, mirroredCorner]))).toBe(
    '2 boards, with 2 of the 10 solutions of 5 × 5. They come from 1 of its 2 families.',
  );
  expect(marked([corner, centre, centre]).complete).toBeUndefined();
});

test('counts all faults but lists a hundred, and leaves a large board uncounted', () => {
  const { repeated, missing } = marked(Array(250).fill(FIRST_SOLUTIONS[12]));
  expect([repeated.count, repeated.listed.length, missing.count]).toEqual([249, 100, 14_199]);
  expect(missing.listed.at(-1).number).toBe(101);
  const large = marked([FIRST_SOLUTIONS[24]]);
  expect([large.right, large.total, large.missing, large.complete]).toEqual([
    1,
    undefined,
    undefined,
    undefined,
  ]);
});

test('marks by a region board’s own rules, and refuses a list of different boards', () => {
  const board = lettered('no-touching', 'AAAAA', 'BBBBB', 'CCCCC', 'DDDDD', 'EEEEE');
  const all = oracleSolutions(board).map((columns) => ({ ...board, queens: queensAt(...columns) }));
  expect(valueOf(markList(() => all))).toMatchObject({ total: 14, complete: 'solutions' });
  expect(refusalOf([all[0], boardOf(FIVE[0])])).toContain('boards 1 and 2 differ');
  expect(refusalOf([FIVE[0], FIVE[1], FIRST_SOLUTIONS[8]].map(boardOf))).toContain('board 3 is 8 × 8');
});
