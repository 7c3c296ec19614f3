import type { Position } from '../../board/position';
import { sizeName } from '../../board/size';
import { hasSquare } from '../../board/square';
import type { FoundBoard, ReadBoard, Reading } from '../reading';
import { sizeInLabel, sizeInTitle, titleOfLabel } from './label';
import type { Line } from './line';
import { Misread } from './misread';

/** What has been seen so far on the way down a text. The readers hand it their boards. */
export class Scan {
  /** Where the board that is being read starts. */
  line = 1;
  /** The nearest line of words above. */
  title: string | undefined;
  /** What stands before the board on its own line. */
  label: string | undefined;
  /** The line above, if it was passed over. */
  passed: Line | undefined;
  /** The last line that held a whole board. */
  model: Line | undefined;
  lastSize = 0;
  total = 0;
  ids = 0;

  readonly #take: (board: ReadBoard) => void;
  #heading: ReadBoard | undefined;

  constructor(take: (board: ReadBoard) => void) {
    this.#take = take;
  }

  get statedSize(): number | undefined {
    return this.label === undefined ? sizeInTitle(this.title) : sizeInLabel(this.label);
  }

  /** Whether the text has nothing else to offer than what ends on this line. */
  isAlone(last: Line): boolean {
    return this.total === 0 && !last.following && !/^[\W\d_]+$/.test(this.passed?.text ?? '');
  }

  add({ form, readings, ambiguity }: FoundBoard): void {
    const { size } = readings[0].position;
    const stated = this.label && this.statedSize;
    if (stated && stated !== size)
      throw new Misread(`This board is ${sizeName(size)}, but its label says ${sizeName(stated)}.`);
    const puzzle = this.#heading?.readings[0].position;
    if (puzzle?.size === size && form !== 'id' && (!stated || this.#heading?.form === 'id')) {
      readings = readings.map((reading) => within(puzzle, reading));
      this.#heading = undefined;
    }
    this.settle();
    this.#hand({ form, line: this.line, readings, ambiguity, title: titleOfLabel(this.label) ?? this.title });
  }

  /** `4x4:` and `Hard puzzle (qs-…)` are boards themselves, unless a board of their size comes next. */
  head(board: FoundBoard, title: string | undefined): void {
    this.settle();
    this.#heading = { ...board, line: this.line, title: this.title };
    this.title = title;
  }

  /** No board can come under the heading any more. */
  settle(): void {
    if (this.#heading) this.#hand(this.#heading);
    this.#heading = undefined;
  }

  #hand(board: ReadBoard): void {
    this.#take(board);
    this.total++;
    this.lastSize = board.readings[0].position.size;
    this.title = undefined;
  }
}

/** A board takes from its puzzle what it cannot show: the kind, the regions and which queens are given. */
function within(puzzle: Position, { position, choice }: Reading): Reading {
  const regions = puzzle.regions && { ...puzzle.regions, map: (position.regions ?? puzzle.regions).map };
  const given = puzzle.queens.filter((queen) => hasSquare(position.queens, queen));
  return { position: regions ? { ...position, regions } : position, given, choice };
}
