import type { Match } from '../match';
import { itemsOfList } from '../text/cells';
import type { Line } from '../text/line';
import { boardOfRegions, judgeTable, NO_REGION, symbolsInRun, type SymbolTable } from '../boards/regions';

const LIST = /[[({]([^[\](){}]*)[\])}]/g;
/** Innermost lists that follow one another. */
const SIBLINGS = new RegExp(String.raw`(?:\w{0,30}${LIST.source}(?:[\s,;]|//.*|/\*.*?\*/|#\s.*)*)+`, 'g');

/** A row that is one string. */
export function symbolsInRow(row: string): string[] {
  const cells = row.toLowerCase().match(/[^\s,;]+/g) ?? [];
  return cells.length === 1 ? symbolsInRun(cells[0]) : cells;
}

/** Every table of regions in some JSON or source code, under any name, with the lines that come before it. */
export function tablesIn(code: string): { table: SymbolTable; offset: number }[] {
  let [offset, counted] = [0, 0];
  return Array.from(code.matchAll(SIBLINGS)).flatMap(({ 0: siblings, index }) => {
    offset += code.slice(counted, index).split('\n').length - 1;
    counted = index;
    const lists = Array.from(siblings.toLowerCase().matchAll(LIST), ([, list]) => itemsOfList(list));
    const tables = judgeTable(lists)
      ? [lists]
      : lists.map((rows) => rows.map(symbolsInRow)).filter(judgeTable);
    return tables.map((table) => ({ table, offset }));
  });
}

/**
 * Regions within one pair of brackets: a string for each row, or tables anywhere in an object or a block of code.
 * Accepts: `["AAB", "ACB", "CCB"]`, `{name: pond, zones: [[7, 7, 8], [7, 9, 8], [9, 9, 8]]}`.
 * Accepts as two: `{"easy": ["112", "132", "332"], "hard": ["aab", "acb", "ccb"]}`.
 * Refuses: `{"grid": ["AABB", "AABB", "CCBB", "CCCC"]}`. Skips: `["to", "be", "or"]`.
 */
export function regionLists(line: Line): Match | undefined {
  const [top = ''] = line.cells;
  const isNested = /[[({]/.test(line.body);
  if (!isNested && (top.length < 3 || NO_REGION.test(top) || top.includes('.'))) return undefined;
  const found = tablesIn(isNested ? line.body : `[${line.body}]`);
  if (found.length === 0) return undefined;
  const read: Match['read'] = () => {
    const [first, ...more] = found.map(({ table, offset }) => ({
      ...boardOfRegions(table, Array(table.length).fill({ number: line.number + offset }) as Line[]),
      line: line.number + offset,
    }));
    return { ...first, more };
  };
  const sure = found.some(({ table }) => judgeTable(table) !== 'doubtful');
  return { form: 'regions', size: found[0].table.length, sure, last: line, read };
}
