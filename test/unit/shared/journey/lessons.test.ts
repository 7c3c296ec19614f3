import { namesOn } from '@shared/board/names';
import { assess } from '@shared/puzzle/assess';
import { lessonAbout, LESSONS } from '@shared/journey/lessons';
import { LEVELS } from '@shared/puzzle/level';
import { TECHNIQUE_NAMES } from '@shared/puzzle/technique';
import { listOf } from '@shared/words';
import { expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { oracleSolutions } from '../../../support/oracle';
import { followHints, fresh, lowestLevel, openIn } from '../../../support/player';

test.each(LESSONS)('"$title" has one solution and needs exactly its level', ({ puzzle, level }) => {
  expect(oracleSolutions(puzzle)).toHaveLength(1);
  expect([lowestLevel(puzzle) ?? 'expert', assess(puzzle).grade]).toEqual([level, level]);
});

test.each(LESSONS.slice(3))(
  '"$title" describes a hint that uses its technique',
  ({ puzzle, title, text }) => {
    const names = namesOn(puzzle);
    const described = followHints(fresh(puzzle))
      .flatMap(({ hint }) => hint.pattern ?? [])
      .filter(({ houses }) =>
        houses.every((house) => text.toLowerCase().includes(names.zone(house).replace(/the | region/g, ''))),
      )
      .filter(({ crosses }) => text.includes(listOf(crosses.map(names.square))))
      .map(({ technique }) => TECHNIQUE_NAMES[technique]);
    expect(described.filter((name) => title.includes(name))).not.toEqual([]);
  },
);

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

test('a lesson stored by 0.1.0 gets words only if they are about its board', () => {
  expect(lessonAbout(drawn('#.....', '.....Q', '......', '......', '......', '#...#.'), 4)).toBe(LESSONS[4]);
  const chain = drawn('...#...', '...#...', '......#', '...#...', '.......', '#......', '....Q..');
  expect(lessonAbout(chain, 5)).toBeUndefined();
});
