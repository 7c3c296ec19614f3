import { regionOfLetter } from '../../../board/names';
import { MAX_REGIONS, type Regions } from '../../../board/rules';
import { sizeName } from '../../../board/size';
import { plural } from '../../../words';
import { certain, type FoundBoard } from '../../reading';
import { Misread, quote } from '../misread';
import { checkShape, type RowLines } from './picture';

// The one rule for regions: an n × n table of exactly n different symbols, wherever it is written.

/** A symbol for each square, in lower case. */
export type SymbolTable = readonly (readonly string[])[];

/** A flag, or a character with whatever is joined to it. `Intl.Segmenter` is far too slow for a long text. */
const SYMBOL = /\p{RI}{2}|.(?:\p{Emoji_Modifier}|\p{M}|\u200d.)*/gu;

export function symbolsInRun(run: string): string[] {
  return run.match(SYMBOL) ?? [];
}

/** How a grid of queens writes an empty square, and a list an empty row. */
export const NO_REGION = /^(?:[-._·]|$)/;

export function isRegionTable(table: SymbolTable): boolean {
  const size = table.length;
  return size > 2 && table.every((row) => row.length === size) && new Set(table.flat()).size === size;
}

/** The share of squares that repeat their neighbour, across and down. */
function likenessIn(table: SymbolTable): [across: number, down: number] {
  const share = (rows: number, cols: number): number => {
    const repeats = table.flatMap((symbols, row) =>
      symbols.filter((symbol, col) => symbol === table.at(row + rows)?.[col + cols]),
    );
    return repeats.length / ((table.length - rows) * (table[0].length - cols));
  };
  return [share(0, 1), share(1, 0)];
}

/** Symbols lie in patches, as they seldom do in words or in lists. */
function hasPatches(table: SymbolTable): boolean {
  return Math.min(...likenessIn(table)) >= 1 / 3;
}

/**
 * What a table of symbols is meant as. One that breaks the rule is a damaged board if it has patches, and one
 * row repeated may be a word.
 * Accepts: `0 0 1⏎0 2 1⏎2 2 1`, `red red tan⏎red sky tan⏎sky sky tan`, `abc⏎abc⏎abc`.
 * Refuses: `AABB⏎ACCB⏎ADDD`, `1 1 2 2⏎1 1 2 2⏎3 3 2 2⏎3 3 3 3`.
 * Skips: `True⏎True⏎True⏎True`, `PASS⏎PASS⏎PASS⏎FAIL`.
 */
export function judgeTable(table: SymbolTable): 'sure' | 'doubtful' | undefined {
  const [height, width] = [table.length, table[0].length];
  if (width < 3 || height < Math.max(3, width - 1) || height > 2 * width) return undefined;
  const symbols = [...new Set(table.flat())];
  const foreign = symbols.filter((symbol) => !/^[q♛♕#x*01]$/.test(symbol)).length;
  if (foreign === 0 || symbols.some((symbol) => NO_REGION.test(symbol))) return undefined;
  const isDamaged = width > 3 && symbols.length > 2 && symbols.length <= width + 1 && hasPatches(table);
  if (isRegionTable(table) || isDamaged) return new Set(table.map(String)).size > 1 ? 'sure' : 'doubtful';
  const isLetters = height === width && symbols.every((symbol) => /^[a-pr-z]$/.test(symbol));
  return isLetters && !symbols.every((symbol) => 'ox'.includes(symbol)) ? 'doubtful' : undefined;
}

/**
 * Numbers from 0 or from 1 could also be a list of columns in each row. Lists are likely if half of the rows
 * have no number twice. Regions are likely if they have patches, or if half of all neighbours are alike, as
 * they are when each region is in one piece.
 * Accepts as three: `1 2 0⏎0 1 2⏎2 0 1`. Accepts: `0 0 1⏎0 2 1⏎0 2 2`. Refuses: `1 2 0⏎0 1 2⏎2 0 1 9`.
 */
export function likelyReadingOf(table: SymbolTable): 'regions' | 'lists' | 'either' {
  const numbers = table.flat().map(Number);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  if (!isRegionTable(table) || !(least <= 1 && most === least + table.length - 1)) return 'regions';
  const [across, down] = likenessIn(table);
  const asRegions = across + down >= 1 || hasPatches(table);
  const asLists = 2 * table.filter((row) => new Set(row).size === row.length).length >= table.length;
  if (table.length > MAX_REGIONS || (asLists && !asRegions)) return 'lists';
  return asRegions && !asLists ? 'regions' : 'either';
}

/** Letters keep their names. Other symbols are lettered as they first appear. */
export function regionsOf(kind: Regions['kind'], table: SymbolTable, lines: RowLines = []): Regions {
  checkShape(table, lines);
  const [squares, size] = [table.flat(), table.length];
  if (size > MAX_REGIONS)
    throw new Misread(`This board is larger than the limit with regions, size ${MAX_REGIONS}.`);
  const symbols = [...new Set(squares)];
  const others = symbols.filter((symbol) => !/^[a-z]$/.test(symbol));
  if (symbols.length === size) {
    const letters = others.length === 0;
    return {
      kind,
      map: squares.map((at) => (letters ? regionOfLetter(at.toUpperCase()) : symbols.indexOf(at))),
    };
  }
  if (others.length === 1 && symbols.length > 1) {
    const row = table.findIndex((row) => row.includes(others[0]));
    throw new Misread(`${quote(others[0])} is not a region's letter.`, lines.at(row)?.number);
  }
  throw new Misread(
    `This board has ${plural(symbols.length, 'region')}, but ${sizeName(size)} needs ${size}.`,
  );
}

export function boardOfRegions(table: SymbolTable, lines?: RowLines): FoundBoard {
  const regions = regionsOf('no-touching', table, lines);
  return certain('regions', { size: table.length, queens: [], blocked: [], regions });
}
