import { emptyPosition } from '@shared/board/position';
import { textbookCount, textbookSolutions } from '@shared/solver/textbook';
import { ALGORITHMS } from '@shared/solver/textbook/search';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anySquares, queensAt } from '../../../../support/boards';
import { oracleSolutions, solves } from '../../../../support/oracle';

/** OEIS A000170. */
const COUNTS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];

const smallPositions = fc.integer({ min: 1, max: 7 }).chain((size) =>
  fc.tuple(anySquares(size, 9), fc.nat(2)).map(([squares, given]) => ({
    size,
    queens: squares.slice(0, given),
    blocked: squares.slice(given),
  })),
);

/** A staircase of knight's moves solves 31; 32 is the same with the classic repair for 6k + 2. */
const odd = (size) => [...Array(size).keys()].filter((col) => col % 2 === 1);
const even = (size) => [...Array(size).keys()].filter((col) => col % 2 === 0);
const LARGE = [
  [...odd(31), ...even(31)],
  [...odd(32), 2, 0, ...even(32).slice(3), 4],
];

const nearlyFull = fc
  .tuple(fc.constantFrom(...LARGE), fc.boolean(), fc.uniqueArray(fc.nat(31), { minLength: 8, maxLength: 16 }))
  .chain(([columns, mirrored, lifted]) => {
    const size = columns.length;
    const queens = queensAt(...columns.map((col) => (mirrored ? size - 1 - col : col))).filter(
      ({ row }) => !lifted.includes(row),
    );
    return anySquares(size, 40).map((squares) => ({
      size,
      queens,
      blocked: squares.filter(({ row }) => lifted.includes(row)),
    }));
  });

it('builds its large boards from real solutions', () => {
  for (const columns of LARGE) expect(solves(columns, { size: columns.length })).toBe(true);
});

it.each([
  ['small positions', smallPositions, 60],
  ['nearly full boards of 31 and 32', nearlyFull, 20],
])('lists what the oracle lists, in order, by every algorithm, on %s', (_, positions, numRuns) => {
  fc.assert(
    fc.property(positions, (position) => {
      const expected = oracleSolutions(position);
      for (const algorithm of ALGORITHMS)
        expect([...textbookSolutions(algorithm, position)], algorithm).toEqual(expected);
    }),
    { numRuns },
  );
});

describe.each(ALGORITHMS)('%s', (algorithm) => {
  it('counts the published number of solutions for n = 1 to 12', () => {
    expect(COUNTS.map((_, at) => textbookCount(algorithm, emptyPosition(at + 1)))).toEqual(COUNTS);
  });

  it('neither repeats nor drops a solution between batches', () => {
    const listed = [...textbookSolutions(algorithm, emptyPosition(10))].map((columns) => columns.join(''));
    expect(listed).toHaveLength(724);
    expect(listed).toEqual([...new Set(listed)].sort());
  });

  it('stops when its reader does', () => {
    const [first, second] = textbookSolutions(algorithm, emptyPosition(19));
    expect([solves(first, { size: 19 }), solves(second, { size: 19 })]).toEqual([true, true]);
  });

  it('ends at once on a conflict at the foot of a large board', () => {
    const queens = [30, 31].map((row) => ({ row, col: 0 }));
    expect([...textbookSolutions(algorithm, { size: 32, queens, blocked: [] })]).toEqual([]);
  });
});
