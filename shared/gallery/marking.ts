import { isEmpty, solutionOf, type Position, type Solution } from '../board/position';
import { sizeName } from '../board/size';
import { familyOf } from '../board/symmetry';
import { samePuzzle } from '../id/same-puzzle';
import { fail, ok, type Result } from '../result';
import { quickCount, sumOf } from '../solver/count/count';
import { countDistinct } from '../solver/list/distinct';
import { listSolutions } from '../solver/list/listing';
import { rowsOf } from '../solver/search/rows';
import { groupDigits } from '../words';

/** Each kind of fault is counted in full, and listed up to this many. */
const MOST_LISTED = 100;

/** A larger empty board takes more than a moment to count, and no file that can be read holds all its solutions. */
const LARGEST_COUNTED = 16;

export interface Faults<Fault> {
  count: number;
  readonly listed: Fault[];
}

/** The verdict on a list that should hold every solution once. Places in the list and solutions count from 1. */
export interface ListReport {
  /** What the list's boards share: all but their queens. */
  readonly board: Position;
  readonly length: number;
  /** The different solutions in the list. */
  readonly right: number;
  readonly wrong: Faults<{ readonly place: number; readonly position: Position }>;
  readonly repeated: Faults<{
    readonly place: number;
    readonly earlier: number;
    readonly solution: Solution;
  }>;
  /** These two are unknown for a board that cannot be counted at once. */
  readonly total?: number;
  readonly missing?: Faults<{ readonly number: number; readonly solution: Solution }>;
  /** Known for a list that is short enough to be meant as one of families. */
  readonly families?: { readonly found: number; readonly total: number };
  /** Whether it holds every solution once, or one of every family. */
  readonly complete?: 'solutions' | 'families';
}

/** Takes at least one position, and reads each once. */
export function markList(positions: Iterable<Position>): Result<ListReport> {
  const wrong: ListReport['wrong'] = { count: 0, listed: [] };
  const repeated: ListReport['repeated'] = { count: 0, listed: [] };
  const places = new Map<string, number>();
  let board: Position | undefined;
  let place = 0;
  for (const position of positions) {
    board ??= { ...position, queens: [] };
    const difference = differenceOf(position, board, ++place);
    if (difference) return fail(difference);
    // Queens in conflict leave their rows with no open square.
    if (position.queens.length !== board.size || rowsOf(position).includes(0)) {
      note(wrong, { place, position });
      continue;
    }
    const solution = solutionOf(position.queens);
    const earlier = places.get(keyOf(solution));
    if (earlier) note(repeated, { place, earlier, solution });
    else places.set(keyOf(solution), place);
  }
  if (!board) return fail('The list is empty.');

  const marks = { board, length: place, right: places.size, wrong, repeated };
  const total =
    isEmpty(board) && board.size <= LARGEST_COUNTED ? sumOf(board, false).total : quickCount(board);
  if (total === undefined) return ok(marks);
  const missing = missingFrom(places, board, Number(total));
  const families = familiesIn(places, board, total);
  const faultless = place === places.size;
  const everyFamily = families && families.found === families.total;
  const complete = missing.count === 0 ? 'solutions' : everyFamily ? 'families' : undefined;
  return ok({
    ...marks,
    total: Number(total),
    missing,
    families,
    complete: faultless ? complete : undefined,
  });
}

function differenceOf(position: Position, first: Position, place: number): string | undefined {
  if (position.size !== first.size) {
    return `A list is marked for one size, but board 1 is ${sizeName(first.size)} and board ${groupDigits(place)} is ${sizeName(position.size)}.`;
  }
  const board = { ...position, queens: [] };
  if ((isEmpty(board) && isEmpty(first)) || samePuzzle(board, first)) return undefined;
  return `A list is marked for one board, but boards 1 and ${groupDigits(place)} differ in their regions or blocked squares.`;
}

function note<Fault>(faults: Faults<Fault>, fault: Fault): void {
  if (faults.count++ < MOST_LISTED) faults.listed.push(fault);
}

function keyOf(solution: Solution): string {
  return String.fromCharCode(...solution);
}

/** It stops at the last one to be listed, so it passes no more solutions than the list holds. */
function missingFrom(
  places: ReadonlyMap<string, number>,
  board: Position,
  total: number,
): NonNullable<ListReport['missing']> {
  const count = total - places.size;
  const listed = [];
  let number = 0;
  for (const solution of listSolutions(board)) {
    if (listed.length === Math.min(count, MOST_LISTED)) break;
    number++;
    if (!places.has(keyOf(solution))) listed.push({ number, solution });
  }
  return { count, listed };
}

function familiesIn(
  places: ReadonlyMap<string, number>,
  board: Position,
  all: bigint,
): ListReport['families'] {
  if (!isEmpty(board)) return undefined;
  const total = Number(countDistinct(board.size, all));
  if (places.size > total) return undefined;
  const solutions = Array.from(places.keys(), (key) => Array.from(key, (letter) => letter.charCodeAt(0)));
  return { found: new Set(solutions.map((solution) => keyOf(familyOf(solution)[0]))).size, total };
}
