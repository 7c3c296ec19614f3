import { CHAPTERS } from '@shared/journey/chapters';
import { LESSONS } from '@shared/journey/lessons';
import { puzzleOf, STEPS, stepsIn } from '@shared/journey/steps';
import { assess } from '@shared/puzzle/assess';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { finishes, lowestLevel } from '../../../support/player';

test('the journey has 96 different boards, eight to a chapter', () => {
  expect(new Set(STEPS.map(({ id }) => id)).size).toBe(96);
  expect(CHAPTERS.map((chapter) => stepsIn(chapter).length)).toEqual(Array(12).fill(8));
});

test.each(CHAPTERS)('"$title" teaches its technique, and then has the boards that it asks for', (chapter) => {
  const lessons = chapter.lessons.map((index) => LESSONS[index]);
  const boards = stepsIn(chapter).map(puzzleOf);
  expect(lessons.at(-1).technique).toBe(chapter.technique);
  expect(boards.slice(0, lessons.length)).toEqual(lessons.map(({ puzzle }) => puzzle));
  expect(boards.slice(lessons.length).map(({ size, regions }) => [size, regions?.kind ?? 'classic'])).toEqual(
    chapter.sizes.map((size, at) => [size, chapter.kinds[at % chapter.kinds.length]]),
  );
});

test.each(CHAPTERS)(
  'each puzzle of "$title" has one solution, and needs its technique and nothing harder',
  (chapter) => {
    for (const step of stepsIn(chapter).filter(({ lesson }) => lesson === undefined)) {
      const puzzle = puzzleOf(step);
      expect(
        {
          solutions: oracleSolutions(puzzle, 2).length,
          solvesItself: finishes(puzzle, 'none'),
          level: lowestLevel(puzzle) ?? 'expert',
          hardest: assess(puzzle).techniques.at(-1),
        },
        `no. ${step.number}`,
      ).toEqual({
        solutions: 1,
        solvesItself: chapter.technique === 'last-square',
        level: chapter.level,
        hardest: chapter.technique,
      });
    }
  },
);
