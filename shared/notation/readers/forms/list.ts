import { MAX_SIZE } from '../../../board/size';
import { certain, type FoundBoard } from '../../reading';
import type { Above, Match } from '../match';
import { Misread } from '../misread';
import { leadingWord } from '../text/label';
import { isMostly, type Line } from '../text/line';
import { boardOfEntries, columnOf, isSolution, positionOfColumns } from '../boards/columns';

/** As we write the smallest boards. R prints `[1]` before anything. */
const SHORT_LIST = /^\[(?:0|.+,.+)\]$/;

/**
 * A solution is sure, unless it is a run of digits with a label.
 * Accepts: `2 4 1 3`, `Mine: {1, 3, 0, 2}`, `2413`. Skips: `Steps: 1302`.
 */
export function solvedList(line: Line): Match | undefined {
  const { kind, label, items } = line;
  const entries = items.length === 1 && kind === 'plain' && !label ? items[0].split('') : items;
  if (entries.length < 4 || !isSolution(entries)) return undefined;
  return { form: 'list', size: entries.length, sure: true, last: line, read: () => boardOfEntries(entries) };
}

/** Most long texts are solutions, and one that follows a list needs no other rule. */
export function nextSolvedList(line: Line, { before }: Above): Match | undefined {
  const match = before?.form === 'list' ? solvedList(line) : undefined;
  return match?.size === before?.size ? match : undefined;
}

/**
 * Any other list is sure if it has no label, four entries or more, and at most one that is off the board.
 * Accepts: `1 1 2 4`, `[1, -1]`. Refuses: `NaN,4,1,3`, `0,1 1,3 2 3,2`, `1 3 0 2   2 0 3 1`.
 * Skips: `2,680 solutions`, `8 4`, `4 2 0.00`, `Sizes: 1 2 3 4`, `Sizes 1 2 3 4`, `1 0 0 2 10 4 40 92`.
 */
export function list(line: Line): Match | undefined {
  const { kind, depth, text, label, body, items } = line;
  const size = items.length;
  const isColumn = (item: string): boolean => columnOf(item) <= Math.max(MAX_SIZE, size);
  if (size < (kind === 'list' ? 1 : 2) || !isMostly(line, isColumn)) return undefined;
  const read = (): FoundBoard => {
    if (/\d,\d+ +\d+,\d/.test(body)) throw new Misread(['broken-pairs']);
    if (/\S \S\S? {3,}\S\S? \S/.test(body)) throw new Misread(['side-by-side']);
    return boardOfEntries(items);
  };
  const isBare = (!label || depth > 0) && !leadingWord(body) && misfitsAmong(items) < 2;
  const isLong = size > (kind === 'list' ? 2 : 3) || (depth === 0 && SHORT_LIST.test(text));
  return { form: 'list', size, sure: isLong && isBare, last: line, read };
}

/**
 * A digit for each row, or for each square. One in four may be a slip. A number is more often a count, so only
 * a long run of 0 and 1 is sure.
 * Accepts: `Mine: 2413`, `0100000110000010`. Accepts as two: `1133⏎2413`.
 * Refuses: `2413⏎24?3`, `2413⏎2419`. Skips: `92`, `2680`, `14200`, `1023`, `120s`.
 */
export function packedList(line: Line): Match | undefined {
  // An s after digits is seconds.
  if (line.items.length !== 1 || !/^(?=.{3})\d+(?:[a-rt-z?]\d*)?$/i.test(line.items[0])) return undefined;
  const entries = line.items[0].split('');
  if (misfitsAmong(entries) > Math.max(1, entries.length / 4)) return undefined;
  const sure = !line.label && /^[01]{16,}$/.test(line.items[0]);
  return { form: 'list', size: entries.length, sure, last: line, read: () => boardOfEntries(entries) };
}

function misfitsAmong(entries: readonly string[]): number {
  return entries.reduce((count, entry) => count + Number(!(columnOf(entry) <= entries.length)), 0);
}

/**
 * Our own CSV counts from 1, and leaves a cell empty for an empty row. A damaged record of any table ends here too.
 * Accepts: `row 1,row 2⏎,2`. Refuses: `row 1,row 2⏎0,1`.
 */
export function csvRecord(line: Line): Match {
  const { cells, fault } = line;
  const read = (): FoundBoard => {
    if (fault) throw new Misread(fault);
    const columns = cells.map(columnOf);
    const odd = cells.find((cell, row) => cell && !(columns[row] >= 1 && columns[row] <= cells.length));
    if (odd) throw new Misread(['not-a-csv-column', odd, cells.length]);
    return certain('csv', positionOfColumns(columns, 1));
  };
  return { form: 'csv', size: cells.length, sure: true, last: line, read };
}
