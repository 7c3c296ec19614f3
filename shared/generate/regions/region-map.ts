import { neighboursOn } from '../../board/square';
import type { Rung } from '../../deduce/deduce';
import type { Layout } from '../../deduce/layout';
import { Worksheet } from '../../deduce/worksheet';
import { flood } from '../../design/painting';
import { opener } from '../candidate';

export const UNCLAIMED = -1;

/** Judging a whole puzzle takes about as long as offering this many squares. */
const JUDGING_WORK = 6;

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
  /** The squares to which a region may grow from each. */
  readonly neighbours: readonly (readonly number[])[];
  /** A mask of the regions that take no more squares. */
  locked = 0;
  /** The work done so far, in squares offered. */
  work = 0;
  /** Squares that stay in their regions. */
  readonly #laid = new Set<number>();
  /** Squares that belong to regions, but are never open. */
  readonly #blocked: ReadonlySet<number>;
  readonly #tryToOpen: (squares: readonly number[]) => boolean;

  constructor(
    layout: Layout,
    queens: readonly number[],
    rungs: readonly Rung[],
    blocked: readonly number[] = [],
    neighbours = neighboursOn(layout.size),
  ) {
    const { size } = layout;
    this.sheet = new Worksheet(layout);
    this.queens = queens;
    this.owners = Array<number>(size * size).fill(UNCLAIMED);
    this.areas = queens.map(() => 0);
    this.neighbours = neighbours;
    this.#blocked = new Set(blocked);
    this.#tryToOpen = opener(this.sheet, rungs);
    queens.forEach((queen, region) => this.#give(queen, region));
  }

  /** Gives squares to these owners for good, locks those unless they may `spread`, and says if the board can be solved. */
  lay(owners: readonly number[], spread: boolean): boolean {
    const opened: number[] = [];
    owners.forEach((region, square) => {
      if (region === UNCLAIMED) return;
      this.#laid.add(square);
      if (!spread) this.locked |= 1 << region;
      if (square === this.queens[region]) return;
      this.sheet.layout.moveToRegion(square, region);
      this.#note(square, region);
      if (!this.#blocked.has(square)) opened.push(square);
    });
    this.work += opened.length / 4;
    return this.#tryToOpen(opened);
  }

  /** Gives an unclaimed square to the region, unless the board could then no longer be solved. */
  offer(square: number, region: number): boolean {
    this.sheet.layout.moveToRegion(square, region);
    this.work++;
    if (!this.#blocked.has(square) && !this.#tryToOpen([square])) return false;
    this.#note(square, region);
    return true;
  }

  /** Moves a square to another region, if both stay in one piece, the board can still be solved, and it `isKept`. */
  tryMove(square: number, to: number, isKept: () => boolean): void {
    const from = this.owners[square];
    if (from === to || square === this.queens[from] || this.#laid.has(square) || this.locked & (1 << to))
      return;
    const joined = flood([this.queens[from]], this.owners, this.neighbours, (other) => other !== square);
    if (joined.size < this.areas[from] - 1) return;
    this.release(square);
    if (this.offer(square, to)) {
      this.work += JUDGING_WORK;
      if (isKept()) return;
      this.release(square);
    }
    this.#give(square, from);
  }

  /** Takes a square back, unless it was laid. */
  release(square: number): void {
    if (this.#laid.has(square)) return;
    if (!this.#blocked.has(square)) this.sheet.close(square);
    this.areas[this.owners[square]]--;
    this.owners[square] = UNCLAIMED;
  }

  /** How many of the square's edges touch the region. */
  contacts(square: number, region: number): number {
    let count = 0;
    for (const other of this.neighbours[square]) if (this.owners[other] === region) count++;
    return count;
  }

  /** Like `offer`, for a claim that is known to be safe. */
  #give(square: number, region: number): void {
    this.sheet.layout.moveToRegion(square, region);
    if (!this.#blocked.has(square)) this.sheet.reopen(square);
    this.#note(square, region);
  }

  #note(square: number, region: number): void {
    this.owners[square] = region;
    this.areas[region]++;
  }
}
