import { range } from '../range';
import type { Format } from './format';
import { LAYOUTS, type FormatLayout } from './layout';

const CHUNK_BYTES = 1 << 18;
const WORD_BYTES = 8;

/** The text of row `row` with its queen in column `col`, and the punctuation that follows it. */
function pieceOf(layout: FormatLayout, size: number, row: number, col: number): string {
  const [before, between, after] = layout.rows;
  const cells = Array<string>(size).fill('.').with(col, 'Q');
  return (row === 0 ? before : '') + layout.row(cells, row) + (row === size - 1 ? after : between);
}

/** The exact length of what a `SolutionWriter` writes for `count` solutions. */
export function exportBytes(format: Format, size: number, count: number): number {
  const layout = LAYOUTS[format](size);
  const [header, separator, footer] = layout.boards;
  // Every solution uses each row and each column once, so all are as long as the main diagonal.
  const board = range(size).reduce((bytes, at) => bytes + pieceOf(layout, size, at, at).length, 0);
  return header.length + count * board + Math.max(0, count - 1) * separator.length + footer.length;
}

/**
 * Turns solutions into chunks of ASCII. `add` each one, `take` a chunk whenever the writer is `full` (or
 * sooner), and `end` with the last. Every row's text is prepared once and then copied eight bytes at a time.
 */
export class SolutionWriter {
  readonly #size: number;
  readonly #separator: string;
  readonly #footer: string;
  /** For each square in reading order, its piece's length, and its bytes padded to `#stride` words. */
  readonly #lengths: Uint16Array;
  readonly #words: Float64Array;
  readonly #stride: number;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #length = 0;
  #started = false;

  constructor(format: Format, size: number) {
    const layout = LAYOUTS[format](size);
    const pieces = range(size).flatMap((row) => range(size).map((col) => pieceOf(layout, size, row, col)));
    this.#size = size;
    [, this.#separator, this.#footer] = layout.boards;
    this.#lengths = Uint16Array.from(pieces, (piece) => piece.length);
    this.#stride = Math.ceil(Math.max(...this.#lengths) / WORD_BYTES);

    // No eight ASCII bytes spell a NaN, so each word survives its trip through a number.
    this.#words = new Float64Array(pieces.length * this.#stride);
    const table = new Uint8Array(this.#words.buffer);
    pieces.forEach((piece, square) => putAscii(table, square * this.#stride * WORD_BYTES, piece));

    this.#bytes = new Uint8Array(CHUNK_BYTES + exportBytes(format, size, 2) + WORD_BYTES);
    this.#view = new DataView(this.#bytes.buffer);
    this.#length = putAscii(this.#bytes, 0, layout.boards[0]);
  }

  /** A full writer has no room for another solution until its chunk is taken. */
  get full(): boolean {
    return this.#length >= CHUNK_BYTES;
  }

  /** Adds the solution whose columns start at `columns[start]`. */
  add(columns: ArrayLike<number>, start = 0): void {
    const size = this.#size;
    const words = this.#words;
    const view = this.#view;
    let at = this.#started ? putAscii(this.#bytes, this.#length, this.#separator) : this.#length;
    for (let row = 0; row < size; row++) {
      const square = row * size + columns[start + row];
      const end = at + this.#lengths[square];
      for (let word = square * this.#stride; at < end; at += WORD_BYTES)
        view.setFloat64(at, words[word++], true);
      at = end;
    }
    this.#length = at;
    this.#started = true;
  }

  /** The bytes written since the last chunk, which are the caller's to keep. */
  take(): Uint8Array {
    const chunk = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return chunk;
  }

  end(): Uint8Array {
    this.#length = putAscii(this.#bytes, this.#length, this.#footer);
    return this.take();
  }
}

function putAscii(bytes: Uint8Array, start: number, text: string): number {
  for (let at = 0; at < text.length; at++) bytes[start + at] = text.charCodeAt(at);
  return start + text.length;
}
