import { MAX_REGIONS, unknownKindSentence } from '../board/rules';
import { MAX_SIZE, sizeName } from '../board/size';
import { columnName, rowName, squareName, type Square } from '../board/square';
import { DAMAGED_ID } from '../id/id';
import { plainText, shorten } from '../plain-text';
import type { Coded } from '../result';
import { groupDigits, plural } from '../words';
import { ambiguityWords, type Ambiguity } from './ambiguity';
import { FORM_NAMES, type Form } from './format';
import { MAX_IDS } from './limit';

/** Why a text, or a board in it, cannot be read. */
export type Fault = Coded<typeof FAULTS>;

const STATE_SIZE = 'State it first, as in "8x8: a1 c2".';
const WRITE_COLUMN = 'Write a whole number, or -1 for a row with no queen.';
const FIELD_RULES: Partial<Record<string, string>> = {
  size: '"size" must be a whole number, with no quotation marks.',
  kind: '"kind" must be text.',
  regions: '"regions" must be a list of rows.',
};

export const FAULTS = {
  // The whole text
  'empty-text': () => 'There is no board here: the text is empty.',
  'no-board': (start: string) => `No board was found in the text that starts ${quote(start)}.`,
  'only-a-number': (text: string) => `${quote(text)} is a number, not a board.`,
  'among-words': (text: string) =>
    `${quote(text)} may hold a board. Put it on its own line, or last after a colon.`,
  'too-long': () => `This is too long for a title, or for a board within the limit, size ${MAX_SIZE}.`,
  'too-many-ids': () => `This text has more puzzle IDs than the limit, ${groupDigits(MAX_IDS)}.`,

  // Brackets and tables
  'too-deep': (most: number) => `These brackets are nested deeper than the limit, ${most}.`,
  'never-closed': (bracket: string) => `The ${bracket} on this line is never closed.`,
  'among-lists': (text: string) => `${quote(text)} is out of place among lists.`,
  'header-lacks-row': (row: number) => `The header has no "row ${row}".`,
  'unlike-header': (cells: number, width: number) =>
    `The header has ${width} cells, but this line has ${cells}.`,
  'unlike-records': (cells: number, width: number) =>
    `This line has ${cells} cells, but others have ${width}.`,

  // Any board
  'too-large': () => `This board is larger than the limit, size ${MAX_SIZE}.`,
  'no-squares': () => 'This board has no squares.',
  'side-by-side': () => 'Boards side by side cannot be read. Put them one below another.',
  'label-not-square': (sides: string[]) => `A board must be square, not ${sides.join(' × ')}.`,
  'unlike-label': (size: number, sides: string[]) =>
    `This board is ${sizeName(size)}, but its label says ${sides.join(' × ')}.`,
  'damaged-id': () => DAMAGED_ID,
  'id-or-form': (form: Form) => `This could be read as ${FORM_NAMES.id} or as ${FORM_NAMES[form]}.`,
  'wrong-either-way': (why: Ambiguity) => `${ambiguityWords(why).cause} It is wrong either way.`,

  // Lists of columns
  'not-a-column': (text: string) => `${quote(text)} is not a column. ${WRITE_COLUMN}`,
  'gap-in-list': () => `This list has a gap. ${WRITE_COLUMN}`,
  'no-such-column': (size: number, col: number) => `A list of ${plural(size, 'row')} has no column ${col}.`,
  'empty-row-from-1': (size: number) => `A list with an empty row has no column ${size}, counted from 0.`,
  'not-a-csv-column': (text: string, size: number) => `${quote(text)} is not a column from 1 to ${size}.`,

  // Named squares and pairs
  'not-a-square': (text: string) => `${quote(text)} is not a square, such as b4.`,
  'square-off-board': (text: string, size: number) => `${quote(text)} is off the ${sizeName(size)} board.`,
  'unsized-square': (text: string, size: number) =>
    `${quote(text)} is off a board of ${plural(size, 'row')}, so these squares do not show the size of the board. ${STATE_SIZE}`,
  'unsized-column': (col: number) =>
    `No queen is in column ${columnName(col)}, so these squares do not show the size of the board. ${STATE_SIZE}`,
  'unsized-row': (row: number, size: number) =>
    `No queen is in row ${rowName(row, size)}, so these squares do not show the size of the board. ${STATE_SIZE}`,
  'unsized-pairs': () =>
    'These pairs do not show the size of the board. State it first, as in "8x8: (0, 0) (1, 2)".',
  'not-a-pair': (text: string) => `${quote(text)} is not a row and a column.`,
  'broken-pairs': () => 'These pairs do not each have a row and a column.',
  'not-two-numbers': () => 'Each square must be two whole numbers: [row, column].',
  'pair-off-board': (pair: number[], size: number, base: number) =>
    `${quote(`[${pair.join(',')}]`)} is off the ${sizeName(size)} board, whose rows and columns count from ${base}.`,
  'queen-on-block': () => 'A queen stands on a blocked square.',
  'named-twice': (square: Square, size: number) => `The square ${squareName(square, size)} is named twice.`,

  // Grids of queens or regions
  'stray-symbol': (symbol: string) =>
    `${quote(symbol)} is not a queen (Q), an empty square (.) or a blocked square (#).`,
  'one-beside-q': (symbol: string) => `${quote(symbol)} is out of place: a board of Qs cannot also hold a 1.`,
  'o-beside-queens': (symbol: string) =>
    `${quote(symbol)} is not a queen on a board that has others. Write a dot in each empty square.`,
  'piece-in-fen': (symbol: string) =>
    `This FEN has ${quote(symbol)}, but only queens may stand on the board.`,
  'not-a-row': (text: string, width: number) => `${quote(text)} is not a row of ${width} squares.`,
  'unlike-rows': (row: number, length: number, width: number) =>
    `Row ${row} has ${plural(length, 'square')}, but others have ${width}.`,
  'grid-not-square': (height: number, width: number, hasBlanks: boolean) => {
    const rows = height > MAX_SIZE ? `more than ${MAX_SIZE} rows` : plural(height, 'row');
    const cause = `A board must be square, but this has ${rows} of ${plural(width, 'square')}.`;
    if (hasBlanks)
      return `${cause} If blank cells hide where this board ends, write a dot in each empty square.`;
    return height > width ? `${cause} Put a blank line between boards.` : cause;
  },
  'too-large-for-regions': () => `This board is larger than the limit with regions, size ${MAX_REGIONS}.`,
  'not-a-letter': (symbol: string) => `${quote(symbol)} is not a region's letter.`,
  'region-count': (count: number, size: number) =>
    `This board has ${plural(count, 'region')}, but ${sizeName(size)} needs ${size}.`,

  // JSON objects and CSPLib
  'invalid-json': () => 'This is not valid JSON.',
  'missing-fields': () => 'A board written as an object needs a "size" and a list of "queens".',
  'wrong-field': (name: string) => FIELD_RULES[name] ?? 'Squares must be a list: [[row, column], …].',
  'unknown-kind': unknownKindSentence,
  'rows-for-kind': (kind: string, rows: number) => `A "${kind}" board has ${rows || 'no'} rows of "regions".`,
  'unknown-letting': (name: string) => `${quote(name)} is not n, init or blocks.`,
  'no-letting-n': () => 'The size is missing. Give it as "letting n = 8".',
  'only-letting-n': () => '"letting init" or "letting blocks" is missing.',
};

/** A piece of the text, fit to stand in a message. */
function quote(text: string): string {
  return `"${plainText(shorten(text, 30))}"`;
}
