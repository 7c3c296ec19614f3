import { isEmpty, solvedPosition, type Position, type Solution } from '@shared/board/position';
import type { Coordinates } from '@shared/board/square';
import type { List } from '@shared/gallery/list';
import { writePosition } from '@shared/notation/write';
import { valueOf } from '@shared/result';
import { turnOf, type Turn } from '@shared/solver/count/turn';
import { groupDigits } from '@shared/words';

export const TURN_SIGNS: Record<Turn, string> = { half: '½', quarter: '¼' };

/** A region board is not the same board once it is turned. */
export function symmetryOf({ regions }: Position, solution: Solution | undefined): Turn | undefined {
  return solution && !regions ? turnOf(solution) : undefined;
}

/** "#37", or "Last − 2". */
export function tagOf({ backwards }: List, index: number): string {
  if (!backwards) return `#${groupDigits(index + 1)}`;
  return index === 0 ? 'Last' : `Last − ${groupDigits(index)}`;
}

/** "Solution 37". A narrowed list has numbers of its own, so it has its own noun. */
export function solutionTitle({ position, distinct, turn, backwards }: List, index: number): string {
  const noun = distinct ? 'Family' : isEmpty(position) && !turn ? 'Solution' : 'Match';
  if (!backwards) return `${noun} ${groupDigits(index + 1)}`;
  return index === 0 ? `The last ${noun.toLowerCase()}` : `${groupDigits(index)} before the last`;
}

/** The queens' squares, or each row's column, as the player's settings have it. */
export function solutionText(solution: Solution, coordinates: Coordinates): string {
  return valueOf(writePosition(solvedPosition(solution), coordinates === 'chess' ? 'algebraic' : 'list'));
}

const BYTE_UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte', 'terabyte', 'petabyte'];

/** "15.9 kB" */
export function fileSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(bytes) / 3), BYTE_UNITS.length - 1);
  return (bytes / 1000 ** power).toLocaleString('en-GB', {
    style: 'unit',
    unit: BYTE_UNITS[power],
    unitDisplay: power === 0 ? 'long' : 'short',
    maximumSignificantDigits: 3,
  });
}
