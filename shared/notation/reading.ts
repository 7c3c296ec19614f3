import type { Attempt } from '../board/attempt';
import type { Position } from '../board/position';
import { KIND_NAMES, MAX_REGIONS, type Kind } from '../board/rules';
import { allSquares, hasSquare, type Square } from '../board/square';
import { fail, ok, type Result } from '../result';
import type { Ambiguity, ReadingName } from './ambiguity';
import type { Fault } from './faults';
import type { Form } from './format';

/** What the first row or column may be called. */
export const BASES = [0, 1] as const;

/** One way to understand a board's text. */
export interface BoardReading {
  readonly position: Position;
  /** Those of its queens that the text says are given. */
  readonly given?: readonly Square[];
  /** What sets it apart from the board's other readings, if it has any. */
  readonly choice?: ReadingName;
}

export interface FoundBoard {
  readonly form: Form;
  /** Exactly one, unless the text is ambiguous, or the board is damaged and has none. */
  readonly readings: readonly BoardReading[];
  readonly ambiguity?: Ambiguity;
}

export interface ReadBoard extends FoundBoard {
  /** Where the board starts, counted from 1. */
  readonly line: number;
  /** One short line with no control characters. */
  readonly title?: string;
  /** Why it is damaged. */
  readonly fault?: Fault;
}

export function certain(form: Form, position: Position, given: readonly Square[] = []): FoundBoard {
  return { form, readings: [given.length > 0 ? { position, given } : { position }] };
}

/**
 * Nothing, if none of its readings has been chosen. Such a board is either ambiguous, or belongs to a reading
 * of the board before it and is then left out.
 */
export function chosenReading(
  { readings }: FoundBoard,
  chosen: readonly ReadingName[],
): BoardReading | undefined {
  return readings.find(({ choice }) => !choice || chosen.includes(choice));
}

export function attemptOfReading({ position, given = [] }: BoardReading): Attempt {
  const queens = position.queens.filter((queen) => !hasSquare(given, queen));
  return { puzzle: { ...position, queens: given }, queens, crosses: [] };
}

/**
 * The same board under another kind's rules, if one is named. Classic has no use for regions. Queens
 * that come without regions are judged as No touching with a region for each row, which adds no rule.
 */
export function asKind(position: Position, kind: Kind | undefined): Result<Position> {
  const { regions, ...classic } = position;
  if (kind === undefined) return ok(position);
  if (kind === 'classic') return ok(classic);
  if (regions) return ok({ ...classic, regions: { ...regions, kind } });
  const { size, queens } = position;
  if (kind === 'no-touching' && queens.length > 0 && size <= MAX_REGIONS)
    return ok({ ...classic, regions: { kind, map: allSquares(size).map(({ row }) => row) } });
  return fail(`This board has no regions, so it cannot be played as ${KIND_NAMES[kind]}.`);
}
