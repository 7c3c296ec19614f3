import { findConflicts } from '@shared/board/conflict';
import { namesOn } from '@shared/board/names';
import { expect, test } from 'vitest';
import { cellNames, squareNames } from '../../../../renderer/board/cell-names';
import { lettered, squareNamed } from '../../../support/boards';

const puzzle = lettered('regions', 'AAAA', 'ABBB', 'CCCC', 'DDDD');

test.each([
  [['a4', 'b4'], 'b4'],
  [['a4', 'b4', 'c4', 'a3'], 'b4, c4 and a3'],
  [['a4', 'b4', 'c4', 'd4', 'a3'], '4 queens'],
])('of %s, a rival in both a lane and the region counts once', (placed, rivals) => {
  const queens = placed.map((name) => squareNamed(name, 4));
  const conflicts = findConflicts({ ...puzzle, queens });
  const [a4] = cellNames(squareNames(4, 'chess'), { puzzle, queens, crosses: [] }, conflicts, {
    names: namesOn(puzzle),
  });
  expect(a4).toContain(`a4, queen, in conflict with ${rivals}, in `);
});
