import { onBoard, allSquares, squareIndex } from '../board/square';
import type { Rung } from '../deduce/deduce';
import type { Layout } from '../deduce/layout';
import { Worksheet } from '../deduce/worksheet';
import { opener } from './candidate';

export const UNCLAIMED = -1;

/**
 * Regions in the making, one round each queen of a solution. Unclaimed squares count as blocked, and the rungs
 * can always solve the board.
 */
export class RegionMap {
  readonly sheet: Worksheet;
  /** Region k holds `queens[k]`. */
  readonly queens: readonly number[];
  /** Each square's region, or `UNCLAIMED`. */
  readonly owners: number[];
  readonly areas: number[];
  /** The squares that share an edge with each. */
  readonly neighbours: readonly (readonly number[])[];
  readonly #tryToOpen: (squares: readonly number[]) => boolean;

  constructor(layout: Layout, queens: readonly number[], rungs: readonly Rung[]) {
    const { size } = layout;
    this.sheet = new Worksheet(layout);
    this.queens = queens;
    this.owners = Array<number>(size * size).fill(UNCLAIMED);
    this.areas = queens.map(() => 0);
    this.neighbours = allSquares(size).map(({ row, col }) =>
      [
        { row: row - 1, col },
        { row: row + 1, col },
        { row, col: col - 1 },
        { row, col: col + 1 },
      ]
        .filter((square) => onBoard(square, size))
        .map((square) => squareIndex(square, size)),
    );
    this.#tryToOpen = opener(this.sheet, rungs);
    queens.forEach((queen, region) => this.#give(queen, region));
  }

  /** Gives an unclaimed square to the region, unless the board could then no longer be solved. */
  offer(square: number, region: number): boolean {
    this.sheet.layout.moveToRegion(square, region);
    if (!this.#tryToOpen([square])) return false;
    this.#note(square, region);
    return true;
  }

  /** Moves a square to another region, if both stay in one piece, the board can still be solved, and it `isKept`. */
  tryMove(square: number, to: number, isKept: () => boolean): void {
    const from = this.owners[square];
    if (from === to || square === this.queens[from]) return;
    if (this.reachedFrom([this.queens[from]], (other) => other !== square).size < this.areas[from] - 1)
      return;
    this.release(square);
    if (this.offer(square, to)) {
      if (isKept()) return;
      this.release(square);
    }
    this.#give(square, from);
  }

  release(square: number): void {
    this.sheet.close(square);
    this.areas[this.owners[square]]--;
    this.owners[square] = UNCLAIMED;
  }

  /** How many of the square's edges touch the region. */
  contacts(square: number, region: number): number {
    let count = 0;
    for (const other of this.neighbours[square]) if (this.owners[other] === region) count++;
    return count;
  }

  /** The squares that these queens reach within their own regions, stepping only where `canStep`. */
  reachedFrom(queens: readonly number[], canStep: (square: number) => boolean): Set<number> {
    const reached = new Set(queens);
    for (const square of reached) {
      for (const other of this.neighbours[square]) {
        if (this.owners[other] === this.owners[square] && canStep(other)) reached.add(other);
      }
    }
    return reached;
  }

  /** Like `offer`, for a claim that is known to be safe. */
  #give(square: number, region: number): void {
    this.sheet.layout.moveToRegion(square, region);
    this.sheet.reopen(square);
    this.#note(square, region);
  }

  #note(square: number, region: number): void {
    this.owners[square] = region;
    this.areas[region]++;
  }
}
