import type { Position } from '../../board/position';
import { sizeName } from '../../board/size';
import { hasSquare } from '../../board/square';
import type { ReadBoard, Reading } from '../reading';
import { sizeInLabel, sizeInTitle, titleOfLabel } from './label';
import type { Line } from './line';
import { Misread } from './misread';

/**
 * Reads its form if that starts on this line, and returns the last line that it took. It returns nothing for
 * another form's text, and throws a `Misread` for its own form gone wrong.
 */
export type Reader = (line: Line, scan: Scan) => Line | undefined;

/** What has been seen so far on the way down a text. The readers hand it their boards. */
export class Scan {
  /** The nearest line of words above. */
  title: string | undefined;
  /** What stands before the board on its own line. */
  label: string | undefined;
  /** The first line of the board or the words above. */
  above = '';
  /** How many of a spreadsheet's empty rows stand directly above. */
  emptyRecords = 0;
  ids = 0;
  last: ReadBoard | undefined;

  readonly #take: (board: ReadBoard) => void;
  #heading: ReadBoard | undefined;

  constructor(take: (board: ReadBoard) => void) {
    this.#take = take;
  }

  get lastSize(): number {
    return this.last?.readings[0].position.size ?? 0;
  }

  /** The size that the label or the title states. */
  statedSize(line: number): number | undefined {
    return this.label === undefined ? sizeInTitle(this.title) : sizeInLabel(this.label, line);
  }

  /** Whether this line is all that the text has to offer. */
  isAlone(line: Line): boolean {
    return !this.last && !line.following && !/^[\W\d_]+$/.test(this.above);
  }

  add({ form, line, readings, ambiguity }: ReadBoard): void {
    const { label } = this;
    const { size } = readings[0].position;
    const stated = label && sizeInLabel(label, line);
    if (stated && !readings.some(({ position }) => position.size === stated))
      throw new Misread(line, `This board is ${sizeName(size)}, but its label says ${sizeName(stated)}.`);

    const puzzle = this.#heading?.readings[0].position;
    if (puzzle?.size === size && form !== 'id' && !stated) {
      readings = readings.map((reading) => within(puzzle, reading));
      this.#heading = undefined;
    }
    this.settle();
    this.#hand({ form, line, readings, ambiguity, title: (label && titleOfLabel(label)) ?? this.title });
  }

  /**
   * A board that may only head the next one: `4x4:`, or `Hard puzzle (qs-…)`. It counts by itself unless a
   * board of its size comes next.
   */
  head(board: ReadBoard, title: string | undefined): void {
    this.settle();
    this.#heading = { ...board, title: this.title };
    this.title = title;
  }

  /** No board can come under the heading any more. */
  settle(): void {
    if (this.#heading) this.#hand(this.#heading);
    this.#heading = undefined;
  }

  #hand(board: ReadBoard): void {
    this.#take(board);
    this.last = board;
    this.title = undefined;
  }
}

/** A board takes from its puzzle what it cannot show: the kind, the regions and which queens are given. */
function within(puzzle: Position, reading: Reading): Reading {
  const { position } = reading;
  const regions = puzzle.regions && { ...puzzle.regions, map: (position.regions ?? puzzle.regions).map };
  const given = puzzle.queens.filter((queen) => hasSquare(position.queens, queen));
  return {
    ...reading,
    position: regions ? { ...position, regions } : position,
    ...(given.length > 0 && { given }),
  };
}
