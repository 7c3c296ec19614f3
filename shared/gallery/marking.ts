import {
  emptyPosition,
  fillsEachColumn,
  isEmpty,
  solutionOf,
  type Position,
  type Solution,
} from '../board/position';
import { familyOf } from '../board/symmetry';
import { addTo, cappedList, isFull, type CappedList } from '../capped-list';
import { samePuzzle } from '../id/same-puzzle';
import type { ReadingName } from '../notation/ambiguity';
import type { Fault } from '../notation/faults';
import { chosenReading, type ReadBoard } from '../notation/reading';
import { fail, ok, type Result } from '../result';
import { quickCount, sumOf } from '../solver/count/count';
import { countDistinct, leadsFamily } from '../solver/list/distinct';
import { listSolutions } from '../solver/list/listing';
import { rowsOf } from '../solver/search/rows';
import type { MarkingRefusal } from './marking-refusal';

/** A larger empty board takes more than a moment to count, and no file that can be read holds all its solutions. */
const LARGEST_COUNTED = 16;

/** The list's size is the commonest among so many of its first boards. */
const SAMPLE = 100;

/** A board that is wrong before any queen is looked at. */
interface Slip {
  readonly fault: Fault;
  readonly size?: number;
}

export type ListEntry = Position | Slip;

type Missing = CappedList<{ readonly number: number; readonly solution: Solution }>;

/** The verdict on a list that should hold every solution once. Places in the list and solutions count from 1. */
export interface ListReport {
  /** What the list's boards share: all but their queens. */
  readonly board: Position;
  readonly length: number;
  /** The different solutions in the list. */
  readonly right: number;
  readonly wrong: CappedList<{ readonly place: number; readonly entry: ListEntry }>;
  readonly repeated: CappedList<Readonly<{ place: number; earlier: number; solution: Solution }>>;
  /** These two are unknown for a board that cannot be counted at once. */
  readonly total?: number;
  readonly missing?: Missing;
  /** Known for a list that is short enough to be meant as one of families. */
  readonly families?: {
    readonly found: number;
    readonly total: number;
    /** The first solution of each family that it lacks, if it has half of them or more. */
    readonly missing?: Missing;
  };
  /** Whether it holds every solution once, or one of every family. */
  readonly complete?: 'solutions' | 'families';
}

/**
 * What to mark for a board that was read, or nothing while a reading must be chosen. No choice is needed for a
 * list or pairs that every reading leaves wrong.
 */
export function entryOf(board: ReadBoard, chosen: readonly ReadingName[]): ListEntry | undefined {
  const { form, readings, ambiguity, fault } = board;
  if (fault) return { fault };
  const reading = chosenReading(board, chosen);
  if (reading || !ambiguity || (form !== 'list' && form !== 'pairs')) return reading?.position;
  if (readings.some(({ position }) => fillsEachColumn(position))) return undefined;
  return { fault: ['wrong-either-way', ambiguity], size: readings[0].position.size };
}

/** `entries` is called twice: for the start of the list, and then for all of it. */
export function markList(entries: () => Iterable<ListEntry>): Result<ListReport, MarkingRefusal> {
  const board = boardOf(entries());
  if (!board) return fail(['no-board']);
  const wrong: ListReport['wrong'] = cappedList();
  const repeated: ListReport['repeated'] = cappedList();
  const places = new Map<string, number>();
  let place = 0;
  for (const entry of entries()) {
    place++;
    const difference = 'fault' in entry ? undefined : differenceOf(entry, board, place);
    if (difference) return fail(difference);
    if ('fault' in entry || entry.size !== board.size || !isSolution(entry)) {
      addTo(wrong, { place, entry });
      continue;
    }
    const solution = solutionOf(entry.queens);
    const earlier = places.get(keyOf(solution));
    if (earlier) addTo(repeated, { place, earlier, solution });
    else places.set(keyOf(solution), place);
  }

  const report = { board, length: place, right: places.size, wrong, repeated };
  const total =
    isEmpty(board) && board.size <= LARGEST_COUNTED ? sumOf(board, false).total : quickCount(board);
  if (total === undefined) return ok(report);
  const missing = missingFrom(board, Number(total) - places.size, (solution) => !places.has(keyOf(solution)));
  const families = familiesIn(places, board, total);
  const counted = { ...report, total: Number(total), missing, families };
  if (place > places.size) return ok(counted);
  if (missing.count === 0) return ok({ ...counted, complete: 'solutions' });
  return ok(families && families.found === families.total ? { ...counted, complete: 'families' } : counted);
}

/** The first board of the commonest size, without its queens. A number is more often lost than added. */
function boardOf(entries: Iterable<ListEntry>): Position | undefined {
  const sample: ListEntry[] = [];
  for (const entry of entries) if (entry.size && sample.push(entry) === SAMPLE) break;
  const countOf = ({ size }: ListEntry): number => sample.filter((other) => other.size === size).length;
  const sorted = sample.toSorted((a, b) => countOf(b) - countOf(a) || Number(b.size) - Number(a.size));
  const size = sorted.at(0)?.size;
  const first = sorted.find((entry): entry is Position => entry.size === size && !('fault' in entry));
  return size ? { ...(first ?? emptyPosition(size)), queens: [] } : undefined;
}

/** Queens in conflict leave their rows with no open square. */
function isSolution(position: Position): boolean {
  return position.queens.length === position.size && !rowsOf(position).includes(0);
}

/** A board of another size is a slip, unless it is a solution that no single slip explains. */
function differenceOf(position: Position, shared: Position, place: number): MarkingRefusal | undefined {
  if (position.size !== shared.size) {
    if (Math.abs(position.size - shared.size) === 1 || !isSolution(position)) return undefined;
    return ['other-size', place, position.size, shared.size];
  }
  const board = { ...position, queens: [] };
  if ((isEmpty(board) && isEmpty(shared)) || samePuzzle(board, shared)) return undefined;
  return ['other-board', place];
}

function keyOf(solution: Solution): string {
  return String.fromCharCode(...solution);
}

/** It stops at the last one to be listed, so its work is in proportion to the list. */
function missingFrom(board: Position, count: number, isMissing: (solution: Solution) => boolean): Missing {
  const missing: Missing = cappedList();
  let number = 0;
  for (const solution of listSolutions(board)) {
    if (missing.count === count || isFull(missing)) break;
    number++;
    if (isMissing(solution)) addTo(missing, { number, solution });
  }
  return { ...missing, count };
}

function familiesIn(places: Map<string, number>, board: Position, all: bigint): ListReport['families'] {
  if (!isEmpty(board)) return undefined;
  const total = Number(countDistinct(board.size, all));
  if (places.size > total) return undefined;
  const solutions = Array.from(places.keys(), (key) => Array.from(key, (letter) => letter.charCodeAt(0)));
  const found = new Set(solutions.map((solution) => keyOf(familyOf(solution)[0])));
  const isMissing = (solution: Solution): boolean => leadsFamily(solution) && !found.has(keyOf(solution));
  const isShort = found.size < total && 2 * found.size >= total;
  const missing = isShort ? missingFrom(board, total - found.size, isMissing) : undefined;
  return { found: found.size, total, missing };
}
