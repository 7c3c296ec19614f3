import { regionOfLetter } from '../../../board/names';
import { MAX_REGIONS, type Regions } from '../../../board/rules';
import { certain, type FoundBoard } from '../../reading';
import { Misread } from '../misread';
import { isPermutation } from '../text/cells';
import { checkShape, type RowLines } from './symbols';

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

/** The share of neighbours that are alike: at least half, whenever each region is in one piece. */
function likenessIn(table: SymbolTable): number {
  const across = table.flatMap((row) => row.slice(1).map((symbol, col) => symbol === row[col]));
  const down = table.slice(1).flatMap((row, above) => row.map((symbol, col) => symbol === table[above][col]));
  return [...across, ...down].filter(Boolean).length / (across.length + down.length);
}

/**
 * What a table of symbols is meant as. One that breaks the rule is a damaged board if it lies in patches, and one
 * row repeated may be a word. Numbers from 0 or from 1 could also be a list of columns in each row.
 * Accepts as three: `1 2 0⏎0 1 2⏎2 0 1`.
 * Accepts: `0 0 1⏎0 2 1⏎2 2 1`, `red red tan⏎red sky tan⏎sky sky tan`, `abc⏎abc⏎abc`.
 * Refuses: `AABB⏎ACCB⏎ADDD`, `1 1 2 2⏎1 1 2 2⏎3 3 2 2⏎3 3 3 3`.
 * Skips: `True⏎True⏎True⏎True`, `PASS⏎PASS⏎PASS⏎FAIL`.
 */
export function judgeTable(table: SymbolTable): 'sure' | 'doubtful' | 'ambiguous' | undefined {
  const [height, width] = [table.length, table.at(0)?.length ?? 0];
  if (width < 3 || height < Math.max(3, width - 1) || height > 2 * width) return undefined;
  const symbols = [...new Set(table.flat())];
  const foreign = symbols.filter((symbol) => !/^[q♛♕#x*01]$/.test(symbol)).length;
  if (foreign === 0 || symbols.some((symbol) => NO_REGION.test(symbol))) return undefined;
  const [isWhole, likeness] = [isRegionTable(table), likenessIn(table)];
  const unrepeated = table.filter((row) => /^\d+$/.test(row.join('')) && new Set(row).size === row.length);
  const asLists = 2 * unrepeated.length >= height;
  const hasPatches = !asLists && likeness >= 0.4;
  if (isWhole && isPermutation(symbols) && !hasPatches)
    return height > MAX_REGIONS || (asLists && likeness < 0.5) ? undefined : 'ambiguous';
  const isDamaged = hasPatches && width > 3 && symbols.length > 2 && symbols.length <= width + 1;
  if (isWhole || isDamaged) return new Set(table.map(String)).size > 1 ? 'sure' : 'doubtful';
  const isLetters = height === width && symbols.every((symbol) => /^[a-pr-z]$/.test(symbol));
  return isLetters && !symbols.every((symbol) => 'ox'.includes(symbol)) ? 'doubtful' : undefined;
}

/** Letters keep their names. Other symbols are lettered as they first appear. */
export function regionsOf(kind: Regions['kind'], table: SymbolTable, lines: RowLines = []): Regions {
  checkShape(table, lines);
  const [squares, size] = [table.flat(), table.length];
  if (size > MAX_REGIONS) throw new Misread(['too-large-for-regions']);
  const symbols = [...new Set(squares)];
  const others = symbols.filter((symbol) => !/^[a-z]$/.test(symbol));
  const regionOf = (at: string): number =>
    others.length ? symbols.indexOf(at) : regionOfLetter(at.toUpperCase());
  if (symbols.length === size) return { kind, map: squares.map(regionOf) };
  if (others.length === 1 && symbols.length > 1) {
    const row = table.findIndex((row) => row.includes(others[0]));
    throw new Misread(['not-a-letter', others[0]], lines.at(row)?.number);
  }
  throw new Misread(['region-count', symbols.length, size]);
}

export function boardOfRegions(table: SymbolTable, lines?: RowLines): FoundBoard {
  const regions = regionsOf('no-touching', table, lines);
  return certain('regions', { size: table.length, queens: [], blocked: [], regions });
}
