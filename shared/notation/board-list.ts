import type { Regions } from '../board/rules';
import { squareAt, squareIndex, type Square } from '../board/square';
import type { Form } from './format';
import type { ReadBoard, BoardReading, ReadingName } from './reading';
import type { UnreadLines } from './unread';

/**
 * All the boards of a text. As objects, the millions that 16 MB can spell out would take gigabytes, and minutes
 * to cross from a worker to the window, so they are kept as pages of terse JSON.
 */
export interface BoardList {
  readonly total: number;
  readonly pages: readonly string[];
  /** The sentences that boards share, which the pages refer to by place. */
  readonly phrases: readonly string[];
  readonly unread: UnreadLines;
}

/** All that it takes to unpack the boards. */
export type BoardPages = Omit<BoardList, 'unread'>;

const PAGE_LENGTH = 100;

/** What a board lacks is left off the end, or is null. */
type TerseBoard = [
  Form,
  line: number,
  TerseReading[],
  title?: string | null,
  ambiguity?: number | null,
  fault?: string,
];

/** Each square is one character, counted from the first that JSON need not escape. */
const FIRST_SQUARE = 35;

type TerseReading = [
  size: number,
  queens: string,
  blocked: string,
  given?: string | null,
  choice?: [ReadingName, label: number] | null,
  regions?: Regions | null,
  title?: string,
];

export class BoardListBuilder {
  readonly #pages: string[] = [];
  readonly #phrases = new Map<string, number>();
  #page: TerseBoard[] = [];

  add(board: ReadBoard | undefined): void {
    if (!board) return;
    const { form, line, readings, title, ambiguity, fault } = board;
    const terse = readings.map((reading) => this.#terse(reading));
    this.#page.push(
      trimmed([form, line, terse, title, ambiguity ? this.#placeOf(ambiguity) : undefined, fault]),
    );
    if (this.#page.length < PAGE_LENGTH) return;
    this.#pages.push(JSON.stringify(this.#page));
    this.#page = [];
  }

  build(unread: UnreadLines): BoardList {
    return {
      total: this.#pages.length * PAGE_LENGTH + this.#page.length,
      pages: [...this.#pages, JSON.stringify(this.#page)],
      phrases: [...this.#phrases.keys()],
      unread,
    };
  }

  #terse({ position: { size, queens, blocked, regions, title }, given, choice }: BoardReading): TerseReading {
    const indices = (squares: readonly Square[]): string =>
      String.fromCharCode(...squares.map((each) => FIRST_SQUARE + squareIndex(each, size)));
    return trimmed([
      size,
      indices(queens),
      indices(blocked),
      given && indices(given),
      choice && [choice.name, this.#placeOf(choice.label)],
      regions,
      title,
    ]);
  }

  #placeOf(phrase: string): number {
    const place = this.#phrases.get(phrase) ?? this.#phrases.size;
    this.#phrases.set(phrase, place);
    return place;
  }
}

function trimmed<Terse extends unknown[]>(terse: Terse): Terse {
  while (terse.at(-1) === undefined) terse.pop();
  return terse;
}

export function boardAt(list: BoardPages, index: number): ReadBoard {
  return boardsOn(list.pages[Math.floor(index / PAGE_LENGTH)], list)[index % PAGE_LENGTH];
}

export function* eachBoard(list: BoardPages): Generator<ReadBoard> {
  for (const page of list.pages) yield* boardsOn(page, list);
}

function boardsOn(page: string, { phrases }: BoardPages): ReadBoard[] {
  const readingOf = ([size, queens, blocked, given, choice, regions, title]: TerseReading): BoardReading => {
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
      choice: choice ? { name: choice[0], label: phrases[choice[1]] } : undefined,
    };
  };
  return (JSON.parse(page) as TerseBoard[]).map(([form, line, readings, title, ambiguity, fault]) => ({
    form,
    line,
    readings: readings.map(readingOf),
    title: title ?? undefined,
    ambiguity: phrases[ambiguity ?? -1],
    fault,
  }));
}
