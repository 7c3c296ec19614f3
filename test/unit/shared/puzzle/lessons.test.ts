import { explain } from '@shared/puzzle/explain';
import { findHint } from '@shared/puzzle/hint';
import { LESSONS } from '@shared/puzzle/lessons';
import { LEVELS } from '@shared/puzzle/level';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { CHAIN_LIMIT, finishes, fresh, openIn } from '../../../support/player';

test.each(LESSONS)('"$title" has one solution and needs exactly its level', ({ puzzle, level }) => {
  expect(oracleSolutions(puzzle)).toHaveLength(1);
  expect(LEVELS.find((each) => finishes(puzzle, CHAIN_LIMIT[each]))).toBe(level);
});

test.each(LESSONS)('"$title" points where its first hint does', ({ puzzle, text }) => {
  const hint = findHint(fresh(puzzle));
  const { where, doIt } = explain(hint, puzzle.size);
  const [lane, kind] = /(row|column) \w/.exec(where);
  expect(text).toContain(text.includes('try the columns') ? `${kind}s.` : lane);
  if (hint.kind === 'elimination') expect(text).toContain(doIt.replace('Cross out ', ' '));
});

test('every level is taught, in order', () => {
  expect([...new Set(LESSONS.map(({ level }) => level))]).toEqual(LEVELS);
});

test('the first board turns on an attack that passes over a gap', () => {
  const { puzzle } = LESSONS[0];
  expect(puzzle.queens).toEqual([{ row: 0, col: 2 }]);
  expect(puzzle.blocked).toContainEqual({ row: 1, col: 3 });
  expect(puzzle.blocked).not.toContainEqual({ row: 2, col: 4 });
  expect(openIn({ kind: 'row', index: 2 }, puzzle)).toEqual([{ row: 2, col: 3 }]);
});
