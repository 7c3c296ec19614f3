import type { Regions } from '../board/rules';
import { squareAt, squareIndex, type Square } from '../board/square';
import type { Ambiguity, ReadingName } from './ambiguity';
import type { Fault } from './faults';
import type { Form } from './format';
import type { ReadBoard, BoardReading } from './reading';
import type { UnreadLines } from './unread';

/**
 * All the boards of a text. As objects, the millions that 16 MB can spell out would take gigabytes, and minutes
 * to cross from a worker to the window, so they are kept as pages of terse JSON.
 */
export interface BoardList {
  readonly total: number;
  readonly pages: readonly string[];
  readonly unread: UnreadLines;
}

const PAGE_LENGTH = 100;

/** What a board lacks is left off the end, or is null. */
type TerseBoard = [
  Form,
  line: number,
  TerseReading[],
  title?: string | null,
  ambiguity?: Ambiguity | null,
  fault?: Fault,
];

/** Each square is one character, counted from the first that JSON need not escape. */
const FIRST_SQUARE = 35;

type TerseReading = [
  size: number,
  queens: string,
  blocked: string,
  given?: string | null,
  choice?: ReadingName | null,
  regions?: Regions | null,
  title?: string,
];

export class BoardListBuilder {
  readonly #pages: string[] = [];
  #page: TerseBoard[] = [];

  add(board: ReadBoard | undefined): void {
    if (!board) return;
    const { form, line, readings, title, ambiguity, fault } = board;
    this.#page.push(trimmed([form, line, readings.map(packReading), title, ambiguity, fault]));
    if (this.#page.length < PAGE_LENGTH) return;
    this.#pages.push(JSON.stringify(this.#page));
    this.#page = [];
  }

  build(unread: UnreadLines): BoardList {
    return {
      total: this.#pages.length * PAGE_LENGTH + this.#page.length,
      pages: [...this.#pages, JSON.stringify(this.#page)],
      unread,
    };
  }
}

function packReading({ position, given, choice }: BoardReading): TerseReading {
  const { size, queens, blocked, regions, title } = position;
  const indices = (squares: readonly Square[]): string =>
    String.fromCharCode(...squares.map((each) => FIRST_SQUARE + squareIndex(each, size)));
  return trimmed([size, indices(queens), indices(blocked), given && indices(given), choice, regions, title]);
}

function trimmed<Terse extends unknown[]>(terse: Terse): Terse {
  while (terse.at(-1) === undefined) terse.pop();
  return terse;
}

export function boardAt({ pages }: BoardList, index: number): ReadBoard {
  return boardsOn(pages[Math.floor(index / PAGE_LENGTH)])[index % PAGE_LENGTH];
}

export function* eachBoard({ pages }: Pick<BoardList, 'pages'>): Generator<ReadBoard> {
  for (const page of pages) yield* boardsOn(page);
}

function boardsOn(page: string): ReadBoard[] {
  return (JSON.parse(page) as TerseBoard[]).map(([form, line, readings, title, ambiguity, fault]) => ({
    form,
    line,
    readings: readings.map(unpackReading),
    title: title ?? undefined,
    ambiguity: ambiguity ?? undefined,
    fault,
  }));
}

function unpackReading([size, queens, blocked, given, choice, regions, title]: TerseReading): BoardReading {
  const squares = (indices: string): Square[] =>
    indices.split('').map((index) => squareAt(index.charCodeAt(0) - FIRST_SQUARE, size));
  return {
    position: {
      size,
      queens: squares(queens),
      blocked: squares(blocked),
      ...(regions && { regions }),
      ...(title && { title }),
    },
    given: given ? squares(given) : undefined,
    choice: choice ?? undefined,
  };
}
