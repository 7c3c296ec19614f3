import type { Position } from '../board/position';
import { range } from '../range';
import { fail, ok, type Result } from '../result';
import type { Format } from './format';
import { LAYOUTS, type Cell } from './layout';

/** One position as text with no final line break, or the reason why the format cannot hold it. */
export function writePosition(position: Position, format: Format): Result<string> {
  const obstacle = obstacleTo(position, format);
  if (obstacle) return fail(obstacle);

  const layout = LAYOUTS[format](position.size);
  const [before, between, after] = layout.rows;
  const rows = cellsOf(position).map(layout.row);
  if (format === 'algebraic') {
    const size = showsItsSize(position) ? '' : `${position.size}x${position.size}:`;
    return ok([size, ...rows].filter(Boolean).join(between));
  }
  const header = format === 'csv' ? layout.boards[0] : '';
  return ok((header + before + rows.join(between) + after).trimEnd());
}

function cellsOf({ size, queens, blocked }: Position): Cell[][] {
  const cells = range(size).map(() => Array<Cell>(size).fill('.'));
  for (const { row, col } of blocked) cells[row][col] = '#';
  for (const { row, col } of queens) cells[row][col] = 'Q';
  return cells;
}

function showsItsSize({ size, queens }: Position): boolean {
  const fill = (axis: 'row' | 'col'): boolean => new Set(queens.map((queen) => queen[axis])).size === size;
  return queens.length === size && fill('row') && fill('col');
}

/** Why the text would not read back as this position, if it would not. */
function obstacleTo({ size, queens, blocked }: Position, format: Format): string | undefined {
  if (format === 'json' || format === 'grid' || format === 'boxed') return undefined;
  if (blocked.length > 0) return 'This form cannot show blocked squares.';
  if (format === 'algebraic') return undefined;
  if (format === 'fen') {
    return size === 1 && queens.length === 0
      ? 'This board would be a lone 1, which means a queen.'
      : undefined;
  }
  if (new Set(queens.map(({ row }) => row)).size < queens.length) {
    return 'This form cannot show two queens in one row.';
  }
  if (format === 'csv')
    return queens.length === 0 ? 'This form cannot show a board with no queens.' : undefined;
  if (queens.length < size) return undefined;
  if (queens.every(({ col }) => col > 0)) {
    return 'With no queen in the first column, this list could count from 0 or from 1.';
  }
  const looksFlat = size > 1 && Number.isInteger(Math.sqrt(size)) && queens.every(({ col }) => col < 2);
  return looksFlat ? 'A list of only 0 and 1 would look like a smaller board.' : undefined;
}
