import { MAX_SIZE, sizeName } from '@shared/board/size';
import { LESSONS } from '@shared/puzzle/lessons';
import { GRADE_NAMES, LEVELS } from '@shared/puzzle/level';
import type { Services } from '../../state/services';

type Offer = readonly [label: string, take: () => unknown];

/** What to play after a win, the likeliest first. */
export function nextGames({ current, starter, shell, explorer }: Services): Offer[] {
  const { source, rating } = current.game;
  const { size } = current;
  const puzzles: Offer = ['More puzzles', () => shell.showPuzzles()];

  if (source.kind === 'lesson') {
    const next = source.index + 1;
    return [next < LESSONS.length ? ['Next lesson', () => starter.lesson(next)] : puzzles];
  }
  if (source.kind === 'free') {
    const larger = Math.max(size + 1, 4);
    const seeAll = (): void => {
      explorer.showAll(size);
      shell.show('solutions');
    };
    return [
      size < MAX_SIZE ? [`Try ${sizeName(larger)}`, () => starter.free(larger)] : puzzles,
      ['Find another', () => starter.free(size)],
      ['See them all', seeAll],
    ];
  }
  if (source.kind === 'custom') return [puzzles, ['Free play', () => starter.free(size)]];
  const harder = LEVELS.at(LEVELS.findIndex((level) => level === rating) + 1);
  return [
    ['Next puzzle', () => starter.another()],
    harder && source.kind === 'generated'
      ? [`Try ${GRADE_NAMES[harder]}`, () => starter.puzzle(size, harder)]
      : puzzles,
  ];
}
