import { CHAPTERS } from '@shared/journey/chapters';
import { puzzleOf, STEPS, stepsIn } from '@shared/journey/steps';
import { walkThrough } from '@shared/journey/walk';
import { assess } from '@shared/generate/assess';
import { patternOf } from '@shared/deduce/evidence';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { finishes, lowestLevel } from '../../../support/player';

test('the journey has 96 different boards, eight to a chapter', () => {
  expect(new Set(STEPS.map(({ id }) => id)).size).toBe(96);
  expect(CHAPTERS.map((chapter) => stepsIn(chapter).length)).toEqual(Array(12).fill(8));
});

test.each(CHAPTERS)('"$title" teaches its technique, and then has the boards that it asks for', (chapter) => {
  const { lessons } = chapter;
  const boards = stepsIn(chapter).map(puzzleOf);
  expect(boards.slice(0, lessons.length).map((puzzle) => assess(puzzle).techniques.at(-1))).toEqual([
    ...lessons.slice(1).map(() => 'last-square'),
    chapter.technique,
  ]);
  expect(boards.slice(lessons.length).map(({ size, regions }) => [size, regions?.kind ?? 'classic'])).toEqual(
    chapter.sizes.map((size, at) => [size, chapter.kinds[at % chapter.kinds.length]]),
  );
});

test('no hint rests on a diagonal before the lesson that teaches it', () => {
  const slants = (step) =>
    walkThrough(puzzleOf(step)).some(({ hint }) =>
      patternOf(hint)?.covers.some(({ kind }) => /diagonal/i.test(kind)),
    );
  expect(STEPS.find(slants).lesson?.title).toBe('Two into two, on a slant');
});

test.each(STEPS.filter(({ lesson }) => lesson === undefined))(
  "no. $number has one solution, and needs its chapter's technique and nothing harder",
  (step) => {
    const [puzzle, { technique, level }] = [puzzleOf(step), step.chapter];
    expect(oracleSolutions(puzzle, 2)).toHaveLength(1);
    expect(finishes(puzzle, 'none')).toBe(technique === 'last-square');
    expect(lowestLevel(puzzle) ?? 'expert').toBe(level);
    expect(assess(puzzle).techniques.at(-1)).toBe(technique);
  },
);
