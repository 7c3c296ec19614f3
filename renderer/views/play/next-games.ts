import { kindOf } from '@shared/board/rules';
import { MAX_SIZE, sizeName } from '@shared/board/size';
import type { Records } from '@shared/game/records';
import type { Day } from '@shared/puzzle/day';
import { LESSONS } from '@shared/journey/lessons';
import { GRADE_NAMES, levelsFor } from '@shared/puzzle/level';
import type { Services } from '../../state/services';

interface Offer {
  readonly label: string;
  readonly take: () => unknown;
}

/** What to do once the board is solved. The first is the obvious step. */
export function nextGames(services: Services, records: Records | undefined, today: Day): Offer[] {
  const { current, starter, shell, explorer } = services;
  const { source, rating, puzzle } = current.game;
  const { size } = puzzle;
  const puzzles = { label: 'More puzzles', take: () => shell.showPuzzles() };
  const another = { label: 'Next puzzle', take: () => starter.another() };

  switch (source.kind) {
    case 'lesson': {
      const next = source.index + 1;
      return [next < LESSONS.length ? { label: 'Next lesson', take: () => starter.lesson(next) } : puzzles];
    }
    case 'free': {
      const larger = Math.max(size + 1, 4);
      return [
        size < MAX_SIZE ? { label: `Try ${sizeName(larger)}`, take: () => starter.free(larger) } : puzzles,
        { label: 'Find another', take: () => starter.free(size) },
        { label: 'See them all', take: () => {
explorer.showAll(size);
shell.show('solutions');
} },
      ];
    }
    case 'custom':
      return [puzzles, { label: 'Free play', take: () => starter.free(size) }];
    case 'daily': {
      const warmUp = source.day !== today || !source.warmUp;
      const done = records?.dailies.some((win) => win.day === today && win.warmUp === warmUp);
      const label = warmUp ? 'Today’s warm-up' : 'Today’s challenge';
      return [done ? another : { label, take: () => starter.daily({ day: today, warmUp }) }, puzzles];
    }
    case 'generated': {
      const kind = kindOf(puzzle);
      const levels = levelsFor(kind, size);
      const level = levels.at(levels.findIndex((each) => each === rating) + 1);
      return [
        another,
        level
          ? { label: `Try ${GRADE_NAMES[level]}`, take: () => starter.puzzle({ kind, size, level }) }
          : puzzles,
      ];
    }
  }
}
