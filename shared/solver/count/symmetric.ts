import { compareSolutions, isEmpty, type Position, type Solution } from '../../board/position';
import { allSquares, squareIndex } from '../../board/square';
import { clamp, range } from '../../range';
import type { Estimate } from './estimate';
import { secondsPerPiece } from './pace';
import { shuffledIndex } from './plan';
import { bitIndex, columnsOf, countBits, fullRow, isOpen, lowestBit, rowsOf } from '../search/rows';
import { emptySum, type Sum } from './tally';
import { orbitOf, type Turn } from './turn';

// Searches for the solutions of a Classic board that a turn leaves unchanged. Each queen is placed together with her
// images, so only the top half of the rows is searched, and a board of 32 is about as deep as a plain one of 16.

/** The open squares of the top half's rows, at each depth of a search. */
class HalfBoard {
  readonly size: number;
  readonly rows: number;
  readonly masks: Int32Array;

  /** For each square of the top half, the masks that a queen there and her images leave open. */
  readonly #leftOpen: Int32Array;

  constructor(position: Position, turn: Turn) {
    const size = (this.size = position.size);
    const rows = (this.rows = Math.ceil(size / 2));
    const open = rowsOf(position);
    this.masks = new Int32Array((rows + 1) * rows);
    this.#leftOpen = new Int32Array(rows * size * rows);
    for (const square of allSquares(size).slice(0, rows * size)) {
      const queens = orbitOf(square, turn, size);
      const left = rowsOf({ size, queens, blocked: [] });
      if (!queens.every((queen) => isOpen(open, queen) && isOpen(left, queen))) continue;
      this.masks[square.row] |= 1 << square.col;
      this.#leftOpen.set(left.slice(0, rows), squareIndex(square, size) * rows);
    }
  }

  openAt(depth: number, row: number): number {
    return this.masks[depth * this.rows + row];
  }

  rowsBelow(row: number): number {
    return fullRow(this.rows) & (-2 << row);
  }

  /** Writes the next depth's masks for `freeRows`. Gives the one with the fewest open squares, or −1 if one has none. */
  place(depth: number, row: number, col: number, freeRows: number): number {
    const { masks, rows } = this;
    const level = depth * rows;
    const left = (row * this.size + col) * rows;
    let tightest = 0;
    let fewest = 33;
    for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
      const at = bitIndex(lowestBit(rest));
      const mask = masks[level + at] & this.#leftOpen[left + at];
      if (mask === 0) return -1;
      masks[level + rows + at] = mask;
      const options = countBits(mask);
      if (options >= fewest) continue;
      fewest = options;
      tightest = at;
    }
    return tightest;
  }
}

/** A batch ends after this many queens are tried, about a millisecond, even if it is empty. */
const BATCH_NODES = 20_000;

/** The symmetric solutions in order, as `listBatches` gives all of them. */
export function* symmetricBatches(
  position: Position,
  turn: Turn,
  { backwards = false, after }: { backwards?: boolean; after?: Solution },
): Generator<Solution[], void> {
  const board = new HalfBoard(position, turn);
  const { size } = position;
  const direction = backwards ? -1 : 1;
  const columns = Array<number>(size).fill(0);
  const untried = new Int32Array(board.rows);
  /** The first rows that still hold the queens of `after`. */
  let shared = 0;
  let batch: Solution[] = [];

  function enter(row: number): void {
    const first = after && shared === row ? after[row] : undefined;
    const ahead = first === undefined ? -1 : backwards ? fullRow(first + 1) : -1 << first;
    untried[row] = board.openAt(row, row) & ahead;
  }

  enter(0);
  for (let row = 0, nodes = 1; row >= 0; nodes++) {
    if (nodes % BATCH_NODES === 0) {
      yield batch;
      batch = [];
    }
    if (untried[row] === 0) {
      row--;
      continue;
    }
    const col = bitIndex(backwards ? untried[row] : lowestBit(untried[row]));
    untried[row] ^= 1 << col;
    if (shared >= row) shared = col === after?.[row] ? row + 1 : row;
    columns[row] = col;
    columns[size - 1 - row] = size - 1 - col;
    if (row + 1 === board.rows) {
      if (!after || compareSolutions(columns, after) * direction > 0) batch.push([...columns]);
    } else if (board.place(row, row, col, board.rowsBelow(row)) >= 0) {
      enter(++row);
    }
  }
  yield batch;
}

/** A unit leaves about this many choices to make, which take a millisecond or so. */
const UNIT_CHOICES = 9;
/** These make a few hundred thousand units at most. */
const MOST_FIRST_ROWS = 4;
/** A probe counts exactly once this many choices are left. */
const PROBE_CHOICES = 7;

/** A count of the symmetric solutions, divided into units by the queens of its first rows. */
export class SymmetricPlan {
  readonly length: number;
  /** How many queens a solution has, apart from their images. */
  readonly choices: number;

  readonly #board: HalfBoard;
  /** The columns that each of the first rows may have. */
  readonly #firstRows: number[][];
  /** On an empty board, each solution with its top queen on the left also stands for its mirror image. */
  readonly #weight: number;

  constructor(position: Position, turn: Turn) {
    const { size } = position;
    const board = (this.#board = new HalfBoard(position, turn));
    this.#weight = isEmpty(position) && size > 1 ? 2 : 1;
    if (this.#weight === 2) board.masks[0] &= fullRow(size >> 1);
    this.choices = Math.floor(size / orbitOf({ row: 0, col: 0 }, turn, size).length);
    const rows = range(clamp(this.choices - UNIT_CHOICES, 1, MOST_FIRST_ROWS));
    this.#firstRows = rows.map((row) => columnsOf(board.openAt(0, row)));
    this.length = this.#firstRows.reduce((product, { length }) => product * length, 1);
  }

  countUnit(index: number, sum: Sum): void {
    const unit = shuffledIndex(index, this.length);
    sum.total += BigInt(this.#count(0, 0, fullRow(this.#board.rows), unit, sum.visits));
  }

  /**
   * Knuth's estimate: counts the foot of one random path, which stands for all those not taken.
   * For a plan that has units, and more choices than one unit has.
   */
  probe(random: () => number): { count: number; standsFor: number } {
    const board = this.#board;
    let [depth, row, freeRows, standsFor] = [0, 0, fullRow(board.rows), 1];
    for (; depth < this.choices - PROBE_CHOICES; depth++) {
      const open = columnsOf(board.openAt(depth, row));
      standsFor *= open.length;
      freeRows ^= 1 << row;
      row = board.place(depth, row, open[Math.floor(random() * open.length)], freeRows);
      if (row < 0) return { count: 0, standsFor: 0 };
    }
    return { count: this.#count(depth, row, freeRows, 0, []), standsFor };
  }

  /** The first rows take the columns that the digits of `unit` name. After them, the tightest row comes next. */
  #count(depth: number, row: number, freeRows: number, unit: number, visits: number[]): number {
    const board = this.#board;
    const others = freeRows ^ (1 << row);
    let options = board.openAt(depth, row);
    if (depth < this.#firstRows.length) {
      const columns = this.#firstRows[depth];
      options &= 1 << columns[unit % columns.length];
      unit = Math.floor(unit / columns.length);
    }
    let total = 0;
    for (; options !== 0; options &= options - 1) {
      const col = bitIndex(lowestBit(options));
      const tightest = board.place(depth, row, col, others);
      if (tightest < 0) continue;
      const next = depth + 1 < this.#firstRows.length ? depth + 1 : tightest;
      const count = others === 0 ? this.#weight : this.#count(depth + 1, next, others, unit, visits);
      total += count;
      if (count === 0 || visits.length === 0) continue;
      const square = row * board.size + col;
      const opposite = visits.length - 1 - square;
      visits[square] += count;
      if (opposite !== square) visits[opposite] += count;
    }
    return total;
  }
}

/** Counts on this thread, however long it takes. */
export function countSymmetric(position: Position, turn: Turn): bigint {
  const plan = new SymmetricPlan(position, turn);
  const sum = emptySum(position, false);
  for (let index = 0; index < plan.length; index++) plan.countUnit(index, sum);
  return sum.total;
}

/** What a moment's counting tells of the whole count. */
export interface Sample extends Estimate {
  /** The whole count, mapped, if that moment was enough. */
  readonly sum?: Sum;
}

const SAMPLE_MS = 30;

export function sampleSymmetric(position: Position, turn: Turn): Sample {
  const plan = new SymmetricPlan(position, turn);
  const guess = plan.length > 0 && plan.choices > UNIT_CHOICES ? estimateOf(plan) : undefined;
  if (guess && guess.seconds > SAMPLE_MS / 1000) return guess;
  const sum = emptySum(position, true);
  const started = Date.now();
  for (let index = 0; index < plan.length; index++) {
    if (guess && Date.now() - started > SAMPLE_MS) return guess;
    plan.countUnit(index, sum);
  }
  return { total: sum.total, seconds: 0, sum };
}

function estimateOf(plan: SymmetricPlan): Estimate {
  let [probes, total, paths] = [0, 0, 0];
  const secondsPerPath = secondsPerPiece(() => {
    const before = probes;
    for (const millisecond = Date.now(); probes === before || Date.now() === millisecond; probes++) {
      const { count, standsFor } = plan.probe(Math.random);
      total += count * standsFor;
      paths += standsFor;
    }
    return probes - before;
  });
  return { total: BigInt(Math.round(total / probes)), seconds: (paths / probes) * secondsPerPath };
}

/** Any symmetric solution may come up, though not all equally often. `random` gives numbers from 0 up to 1. */
export function randomSymmetric(position: Position, turn: Turn, random: () => number): Solution | undefined {
  const board = new HalfBoard(position, turn);
  // Queens go down at random for as long as they fit, and the answer is the nearest solution in the list.
  const after = range(position.size).map(() => 0);
  for (let row = 0; row < board.rows; row++) {
    const open = columnsOf(board.openAt(row, row));
    after[row] = open[Math.floor(random() * open.length)] ?? 0;
    if (board.place(row, row, after[row], board.rowsBelow(row)) < 0) break;
  }
  for (const backwards of [false, true]) {
    for (const batch of symmetricBatches(position, turn, { after, backwards }))
      if (batch.length > 0) return batch[0];
  }
  return undefined;
}
