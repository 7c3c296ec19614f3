import { kindOf } from '@shared/board/rules';
import { MAX_SIZE, sizeName } from '@shared/board/size';
import { completedBy, stepAfter } from '@shared/library/journey';
import { gameToReturnTo } from '@shared/library/keeping';
import type { Records } from '@shared/records/records';
import { stepOf } from '@shared/journey/steps';
import type { Day } from '@shared/daily/day';
import { GRADE_NAMES, levelsFor } from '@shared/deduce/level';
import { ANY_DESIGN } from '@shared/design/offers';
import { nearestSpec } from '@shared/generate/spec';
import type { Services } from '../../state/services';

interface Offer {
  readonly label: string;
  readonly take: () => unknown;
}

/** What to do once the board is solved. The first is the obvious step. */
export function nextGames(services: Services, records: Records | undefined, today: Day): Offer[] {
  const { current, opener, shell, explorer } = services;
  const { source, rating, puzzle, design } = current.game;
  const { size } = puzzle;
  const puzzles = { label: 'More puzzles', take: () => shell.showPuzzles() };
  const another = { label: 'Next puzzle', take: () => opener.next() };

  switch (source.kind) {
    case 'journey': {
      const wins = records?.journey ?? [];
      const [step, next] = [stepOf(puzzle), stepAfter(puzzle, wins)];
      const chapters = { label: 'All chapters', take: () => shell.showPuzzles('journey') };
      if (!next || (step && completedBy(step, wins) === 'journey')) return [puzzles, chapters];
      return [
        { ...another, label: step && step.chapter !== next.chapter ? 'Next chapter' : 'Next puzzle' },
        chapters,
      ];
    }
    case 'practice': {
      const again = { ...another, label: 'Another board' };
      const back = { label: 'Back to your game', take: () => opener.backToGame() };
      return gameToReturnTo(current.game) ? [back, again] : [again, puzzles];
    }
    case 'free': {
      const larger = Math.max(size + 1, 4);
      return [
        size < MAX_SIZE ? { label: `Try ${sizeName(larger)}`, take: () => opener.free(larger) } : puzzles,
        { label: 'Find another', take: () => opener.free(size) },
        {
          label: 'See them all',
          take: () => {
            explorer.showAll(size);
            shell.show('solutions');
          },
        },
      ];
    }
    case 'retry':
      return [{ label: 'Back to the review', take: () => shell.showReview(source.from) }, puzzles];
    case 'custom':
      return [puzzles, { label: 'Free play', take: () => opener.free(size) }];
    case 'daily': {
      const warmUp = source.day !== today || !source.warmUp;
      const done = records?.dailies.some((win) => win.day === today && win.warmUp === warmUp);
      const label = warmUp ? 'Today’s warm-up' : 'Today’s challenge';
      return [
        done ? another : { label, take: () => opener.open({ daily: { day: today, warmUp } }) },
        puzzles,
      ];
    }
    case 'generated': {
      const kind = kindOf(puzzle);
      const levels = levelsFor(kind, size);
      const level = levels.at(levels.findIndex((each) => each === rating) + 1);
      return [
        another,
        level
          ? {
              label: `Try ${GRADE_NAMES[level]}`,
              take: () =>
                opener.open({ spec: nearestSpec({ kind, size, level, design: design && ANY_DESIGN }) }),
            }
          : puzzles,
      ];
    }
  }
}
