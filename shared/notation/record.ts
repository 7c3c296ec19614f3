import { positionOf, type Attempt } from '../board/attempt';
import { regionColours, type Colour } from '../board/colours';
import { regionLetter } from '../board/names';
import { kindOf, type Kind, type Regions, type Rules } from '../board/rules';
import type { Square } from '../board/square';
import { range } from '../range';

export type Pair = [row: number, col: number];

/** A board as a JSON object, the one form that holds all of any board. */
export interface BoardRecord {
  readonly size: number;
  readonly kind: Kind;
  readonly regions?: string[];
  readonly queens: Pair[];
  /** Those of the queens that are given, if any are. */
  readonly given?: Pair[];
  readonly blocked: Pair[];
  readonly title?: string;
  /** Each region's colour by its letter, if the board has colours of its own. */
  readonly colours?: Record<string, Colour>;
}

export function recordOf(attempt: Attempt): BoardRecord {
  const { size, regions, queens: given, blocked, title } = attempt.puzzle;
  return {
    size,
    kind: kindOf(attempt.puzzle),
    ...(regions && { regions: letterRows(regions, size) }),
    queens: pairsOf(positionOf(attempt).queens),
    ...(given.length > 0 && { given: pairsOf(given) }),
    blocked: pairsOf(blocked),
    ...(title && { title }),
    ...(regions?.painted && { colours: coloursOf(attempt.puzzle) }),
  };
}

/** Each region's colour, by its letter. */
export function coloursOf(rules: Rules): Record<string, Colour> | undefined {
  const used = [...regionColours(rules)].filter(([region]) => rules.regions?.map.includes(region));
  const named = used
    .sort(([a], [b]) => a - b)
    .map(([region, colour]) => [regionLetter(region), colour] as const);
  return rules.regions && Object.fromEntries(named);
}

/** Squares as JSON holds them. */
export function pairsOf(squares: readonly Square[]): Pair[] {
  return squares.map(({ row, col }) => [row, col]);
}

export function letterRows({ map }: Regions, size: number): string[] {
  const letters = map.map(regionLetter).join('');
  return range(size).map((row) => letters.slice(row * size, (row + 1) * size));
}
