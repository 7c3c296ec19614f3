import type { Position } from '../board/position';
import { squareIndex, type Square } from '../board/square';
import { layoutOf, type Layout } from './layout';
import {
  add,
  emptySet,
  has,
  listShared,
  lowestIn,
  nextShared,
  NO_SQUARE,
  remove,
  type SquareSet,
} from './square-set';

/** The count of a house that has its queen: more than any house has squares. */
export const FILLED = 0x7fff;

/** A board as it is reasoned about. A square is open unless it is blocked, crossed out, attacked or taken. */
export class Worksheet {
  readonly layout: Layout;
  readonly open: SquareSet;
  /** How many open squares each house has, or `FILLED`. */
  readonly counts: Int16Array;
  queensLeft: number;

  /** With no queens, and no open squares. */
  constructor(layout: Layout) {
    this.layout = layout;
    this.open = emptySet(layout.size);
    this.counts = new Int16Array(layout.houses.length);
    this.queensLeft = layout.size;
  }

  /** The position's queens must not be in conflict. */
  static of(position: Position, layout = layoutOf(position)): Worksheet {
    const { size, queens, blocked } = position;
    const indexOf = (square: Square): number => squareIndex(square, size);
    const sheet = new Worksheet(layout);
    for (let square = 0; square < size * size; square++) sheet.reopen(square);
    for (const square of blocked.map(indexOf)) if (sheet.isOpen(square)) sheet.close(square);
    for (const queen of queens) sheet.place(indexOf(queen));
    return sheet;
  }

  /** Takes on all that another sheet holds. */
  reset({ open, counts, queensLeft }: Worksheet): this {
    this.open.set(open);
    this.counts.set(counts);
    this.queensLeft = queensLeft;
    return this;
  }

  copy(): Worksheet {
    return new Worksheet(this.layout).reset(this);
  }

  isOpen(square: number): boolean {
    return has(this.open, square);
  }

  openIn(house: number): number[] {
    return listShared(this.open, this.layout.members[house]);
  }

  /** The last open square of the first house that has only one. */
  lastSquare(): number {
    const house = this.counts.indexOf(1);
    return house < 0 ? NO_SQUARE : nextShared(this.open, this.layout.members[house]);
  }

  /** The square must be closed, and no queen may attack it. */
  reopen(square: number): void {
    add(this.open, square);
    for (const partition of this.layout.housePartitions) this.counts[partition[square]]++;
  }

  /** The square must be open. */
  close(square: number): void {
    remove(this.open, square);
    const partitions = this.layout.housePartitions;
    for (let at = 0; at < partitions.length; at++) this.counts[partitions[at][square]]--;
  }

  closeAll(squares: SquareSet): void {
    for (let word = 0; word < squares.length; word++) {
      for (let bits = this.open[word] & squares[word]; bits !== 0; bits &= bits - 1)
        this.close(lowestIn(word, bits));
    }
  }

  /** The square must be open. */
  place(queen: number): void {
    this.closeAll(this.layout.attacks[queen]);
    remove(this.open, queen);
    for (const partition of this.layout.housePartitions) this.counts[partition[queen]] = FILLED;
    this.queensLeft--;
  }
}
