import { MAX_SIZE } from '../../../board/size';
import type { FoundBoard, ReadBoard } from '../../reading';
import type { Above, Match } from '../match';
import { delimiterOf, fieldsOf, isPermutation } from '../text/cells';
import { isBelow, runFrom, styleOf, WIDEST_GAP, withoutBlankEnds, type Line } from '../text/line';
import { positionOfColumns } from '../boards/columns';
import { columnsLabelledBy, LABEL, withColumnLabels, withoutLabels, type RowsMatch } from './grid/labels';
import {
  boardOfRegions,
  isRegionTable,
  judgeTable,
  NO_REGION,
  symbolsInRun,
  type SymbolTable,
} from '../boards/regions';

/**
 * Regions with a row to a line. No table starts within a run of lists.
 * Accepts: `a b c⏎A A B⏎A C B⏎C C B`, `🟥🟥🟦⏎🟥🟩🟦⏎🟩🟩🟦`. Refuses: `AABB⏎ACC⏎ACDB⏎ADDD`.
 */
export function regionRows(first: Line, { before }: Above): Match | undefined {
  if (first.items.some((item) => NO_REGION.test(item))) return undefined;
  if (before?.form !== 'list') return withColumnLabels(first, tableAt);
  const symbols = symbolsOn(first);
  const continues = first.index === before.last.index + 1 || isPermutation(symbols);
  return continues && symbols.length === before.size ? undefined : withColumnLabels(first, tableAt);
}

function tableAt(first: Line): RowsMatch | undefined {
  const lines = rowsFrom(first);
  if (lines.length < 3) return undefined;
  const table = withoutNotes(withoutLabels(lines.map(symbolsOn)));
  const verdict = judgeTable(table);
  if (!verdict) return undefined;
  const [size, last] = [table.length, lines[lines.length - 1]];
  const read = (): FoundBoard => (verdict === 'ambiguous' ? bothReadings : boardOfRegions)(table, lines);
  const isSquare = table[0].length === size;
  return { form: 'regions', size, sure: verdict !== 'doubtful', isSquare, last, read };
}

/** No table starts within a run of lines that is too long for one. */
const withinLongRun = new WeakSet<Line>();

/**
 * Lines with as many symbols, and one between them that is a symbol off. If there are too many, they end at a
 * gap, or a line at either end is a word when it has two symbols that no other has.
 * Accepts: `Mine⏎AABB⏎ACCB⏎ACDB⏎ADDD⏎Done`, `1122⏎1332⏎⏎1342⏎1444`. Refuses: `AABB⏎ACCB⏎ACDB⏎ADDD⏎ADDD`.
 */
function rowsFrom(first: Line): Line[] {
  const width = withinLongRun.has(first) ? 0 : symbolsOn(first).length;
  if (width < 3 || width > MAX_SIZE + 2) return [];
  const surplusOn = (line?: Line): number => {
    if (!line || line.isGap || styleOf(line) !== styleOf(first)) return NaN;
    // A spreadsheet's rows have as many cells, though only some have a note.
    const [fields, top] = [fieldsOn(line), fieldsOn(first)];
    const isFilledOut = top.length > 3 && fields.length === top.length && top[0] && fields[0];
    return isFilledOut ? 0 : symbolsOn(line).length - width;
  };
  const joins = (line: Line, above: readonly Line[]): boolean => {
    if (above.length > (isBelow(line, above) ? 2 * width : width - 1)) return false;
    if (above.length >= width && symbolsOn(line).some((symbol) => NO_REGION.test(symbol))) return false;
    const mayBeOff = above.length < width - 1 && surplusOn(line.next()) === 0;
    return Math.abs(surplusOn(line)) <= Number(mayBeOff);
  };
  const run = runFrom(first, joins, WIDEST_GAP);
  if (run.length <= width) return run;
  const gap = run.findIndex(({ index }, at) => index !== first.index + at);
  if (gap > 0) return run.slice(0, gap);
  if (run.length > 2 * width) {
    for (const line of run) withinLongRun.add(line);
    return [];
  }
  const isWord = (line: Line): boolean => {
    const others = new Set(run.flatMap((other) => (other === line ? [] : symbolsOn(other))));
    return new Set(symbolsOn(line).filter((symbol) => !others.has(symbol))).size > 1;
  };
  if (isWord(first)) return [];
  const last = run[run.length - 1];
  return isWord(last) || columnsLabelledBy(last) > 0 ? run.slice(0, -1) : run;
}

/** A colour's name or a note may have spaces in it. */
function fieldsOn({ kind, body, cells }: Line): readonly string[] {
  const delimiter = kind === 'plain' ? delimiterOf(body) : undefined;
  const fields = delimiter ? fieldsOf(body, delimiter) : [];
  return fields.filter(Boolean).length > 2 ? fields : cells;
}

/** A packed row may have labels. */
function symbolsOn(line: Line): string[] {
  const [kind, items] = [line.kind, withoutBlankEnds(fieldsOn(line), Boolean)];
  const runs = kind === 'plain' && items.length < 4 ? items.filter((item) => !LABEL.test(item)) : [];
  const packed = runs.length === 1 ? symbolsInRun(runs[0]) : [];
  return (packed.length > 2 ? packed : items).map((symbol) => symbol.toLowerCase());
}

/**
 * A column to the right of the table is a note if it holds no numbers, and none of the table's symbols.
 * Accepts: `A,A,B,Notes⏎A,C,B,⏎C,C,B,ok`. Refuses: `AABBB⏎ACCBB⏎ACDBB⏎ADDDD`.
 */
function withoutNotes(rows: SymbolTable): SymbolTable {
  const table = rows.map((row) => row.slice(0, rows.length));
  const notes = rows.flatMap((row) => row.slice(rows.length));
  const isNote = (cell: string): boolean => !/^\d+$/.test(cell) && !table.some((row) => row.includes(cell));
  return isRegionTable(table) && notes.every(isNote) ? table : rows;
}

/** The first line carries the question. The others are boards only if the answer is lists. */
function bothReadings(table: SymbolTable, lines: readonly Line[]): ReturnType<Match['read']> {
  const base = table.flat().includes('0') ? 0 : 1;
  const [first, ...more] = table.map((row, at): ReadBoard => {
    const position = positionOfColumns(row.map(Number), base);
    return { form: 'list', line: lines[at].number, readings: [{ choice: 'lists', position }] };
  });
  return {
    form: 'regions',
    ambiguity: ['regions-or-lists', table.length],
    readings: [{ ...boardOfRegions(table).readings[0], choice: 'regions' }, ...first.readings],
    more,
  };
}
