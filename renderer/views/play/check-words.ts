import { piecesName, squareName, type Coordinates, type Square } from '@shared/board/square';
import type { CheckReport } from '@shared/requests/play';
import { groupDigits, plural } from '@shared/words';

export interface CheckWords {
  readonly title: string;
  readonly text: string;
  /** The label of the button that takes the marked pieces off. */
  readonly remedy?: string;
}

export function checkWords(
  { verdict, ways, uncrossedWays = ways }: CheckReport,
  size: number,
  coordinates: Coordinates,
): CheckWords {
  const pieces = (squares: readonly Square[], one: string, many: string): string =>
    piecesName(squares, (square) => squareName(square, size, coordinates), one, many);

  switch (verdict.status) {
    case 'solved':
      return { title: 'All correct', text: 'Every row has its queen, and no two share a lane.' };
    case 'undecided':
      return {
        title: 'Undecided',
        text: 'The search could not tell in time whether this board can be completed. Hint may know a way back.',
      };
    case 'unsolvable':
      return { title: 'No solution', text: 'This board has no solution, wherever the queens go.' };
    case 'completable': {
      const { wrongCrosses } = verdict;
      const inWays = ways === undefined ? '' : ` in ${plural(ways, 'way')}`;
      const fewer =
        uncrossedWays && uncrossedWays !== ways
          ? `, ${groupDigits(uncrossedWays)} of them clear of your crosses`
          : '';
      if (wrongCrosses.length === 0)
        return { title: 'On track', text: `This board can be completed${inWays}${fewer}.` };
      return {
        title: 'Your crosses rule out every solution',
        text: `Your queens are fine. Erase ${pieces(wrongCrosses, 'cross', 'crosses')} and the board can be completed.`,
        remedy: `Erase ${plural(wrongCrosses.length, 'cross', 'crosses')}`,
      };
    }
    case 'conflict':
    case 'dead-end': {
      const { lift, fewest, solution } = verdict;
      const title = verdict.status === 'conflict' ? 'In conflict' : 'A dead end';
      if (lift.length === 0)
        return { title, text: 'The given queens share a lane, so there is no solution.' };
      const fault =
        verdict.status === 'conflict' ? 'Some queens share a lane.' : 'No solution keeps all your queens.';
      const gain = solution ? 'and the board can be completed' : 'to end the conflicts';
      const proof = fewest && lift.length > 1 ? ' Lifting fewer will not do.' : '';
      return {
        title,
        text: `${fault} Lift ${pieces(lift, 'queen', 'queens')} ${gain}.${proof}`,
        remedy: `Lift ${plural(lift.length, 'queen')}`,
      };
    }
  }
}
