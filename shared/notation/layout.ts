import { columnName, rowName } from '../board/square';
import { range } from '../range';
import type { Format } from './format';

/** How a format writes boards of one size: each row's text, and what stands around rows and around boards. */
export interface FormatLayout {
  /** A cell is `Q`, `#`, `.` or a region's letter. */
  readonly row: (cells: readonly string[], row: number) => string;
  readonly rows: Punctuation;
  readonly boards: Punctuation;
}

type Punctuation = readonly [before: string, between: string, after: string];

const NOTHING: Punctuation = ['', '', ''];
const PARAGRAPHS: Punctuation = ['', '\n', ''];

export const LAYOUTS: Record<Format, (size: number) => FormatLayout> = {
  json: () => ({ row: (cells) => `"${cells.join('')}"`, rows: ['[', ',', ']'], boards: ['[', ',', ']\n'] }),

  grid: () => ({ row: (cells) => cells.join(' '), rows: ['', '\n', '\n'], boards: PARAGRAPHS }),

  boxed(size) {
    const rule = `+${'---+'.repeat(size)}\n`;
    return { row: (cells) => `| ${cells.join(' | ')} |\n`, rows: [rule, rule, rule], boards: PARAGRAPHS };
  },

  list: () => ({ row: (cells) => String(cells.indexOf('Q')), rows: ['[', ',', ']\n'], boards: NOTHING }),

  algebraic: (size) => ({
    row: (cells, row) =>
      cells.flatMap((cell, col) => (cell === 'Q' ? [columnName(col) + rowName(row, size)] : [])).join(' '),
    rows: ['', ' ', '\n'],
    boards: NOTHING,
  }),

  fen: () => ({
    row: (cells) => cells.join('').replace(/\.+/g, (gap) => String(gap.length)),
    rows: ['', '/', '\n'],
    boards: NOTHING,
  }),

  csv(size) {
    const header = range(size).map((row) => `row ${row + 1}`);
    return {
      row: (cells) => (cells.includes('Q') ? String(cells.indexOf('Q') + 1) : ''),
      rows: ['', ',', '\n'],
      boards: [`${header.join(',')}\n`, '', ''],
    };
  },
};
