import { crossedPosition } from '@shared/board/attempt';
import { attemptWith, replay } from '@shared/play/move';
import { lastCompletable } from '@shared/play/rewind';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleSolutions, solves } from '../../../support/oracle';
import { empty, regionPosition } from '../solver/positions';

const anyMove = (size) =>
  fc
    .tuple(
      fc.constantFrom('queen', 'cross', 'cross', 'empty', 'empty'),
      fc.uniqueArray(fc.nat(size * size - 1), { maxLength: 2 }),
    )
    .map(([holding, squares]) => ({ [holding]: squares }));

test('goes back to the latest board that the oracle can complete, crosses and all', () => {
  const puzzles = fc.oneof(
    fc.integer({ min: 4, max: 6 }).map(empty),
    regionPosition
      .filter(({ size }) => size <= 6)
      .map((position) => ({ ...position, queens: [], blocked: [] })),
  );
  const histories = puzzles.chain((puzzle) =>
    fc.tuple(fc.constant(puzzle), fc.array(anyMove(puzzle.size), { maxLength: 40, size: 'max' })),
  );
  fc.assert(
    fc.property(histories, ([puzzle, moves]) => {
      const all = oracleSolutions(puzzle);
      const boards = moves.map((_, at) =>
        crossedPosition(attemptWith(puzzle, replay(moves.slice(0, at + 1)))),
      );
      const expected = 1 + boards.findLastIndex((board) => all.some((solution) => solves(solution, board)));
      expect(lastCompletable(puzzle, moves)).toBe(expected);
    }),
    { numRuns: 200 },
  );
});
