import { attemptFrom, freshAttempt, positionOf, type Attempt } from '../board/attempt';
import type { Position } from '../board/position';
import { squareName } from '../board/square';
import { makeFullId } from '../id/id';
import { range } from '../range';
import { fail, ok, type Result } from '../result';
import { listOf } from '../words';
import type { Format } from './format';
import { LAYOUTS } from './layout';
import { letterRows, recordOf } from './record';

/** A board as text with no final line break, or the reason why the format cannot hold it. */
export function writeBoard(attempt: Attempt, format: Format): Result<string> {
  const { puzzle } = attempt;
  const position = positionOf(attempt);
  const plain = !puzzle.regions && puzzle.queens.length === 0 && !puzzle.title;
  if (format === 'json') return ok(plain ? draw(position, format) : JSON.stringify(recordOf(attempt)));
  const isPicture = format === 'grid' || format === 'boxed';
  const obstacle = isPicture ? undefined : obstacleTo(position, format);
  if (obstacle) return fail(obstacle);
  const usual = puzzle.regions?.kind === 'no-touching' && !puzzle.regions.painted && !puzzle.title;
  const saysAll = plain || (usual && showsRegions(position));
  return ok(saysAll ? draw(position, format) : drawUnderId('Puzzle', attempt, format));
}

/** A position whose queens are the player's own. */
export function writePosition(position: Position, format: Format): Result<string> {
  return writeBoard(attemptFrom(position), format);
}

/** A title with the puzzle's ID, and its grid. Where the grid is one of regions, the title names any blocked squares. */
export function writePuzzle(title: string, puzzle: Position): string {
  const unblocked = { ...puzzle, blocked: [] };
  if (puzzle.blocked.length === 0 || !showsRegions(unblocked))
    return drawUnderId(title, freshAttempt(puzzle), 'grid');
  const blocked = listOf(puzzle.blocked.map((square) => squareName(square, puzzle.size)));
  return `${title}, with ${blocked} blocked (${makeFullId(puzzle)})\n${draw(unblocked, 'grid')}`;
}

/** The ID carries what the board's text cannot show: the kind, regions, colours, title and given queens. */
function drawUnderId(title: string, attempt: Attempt, format: Format): string {
  return `${title} (${makeFullId(attempt.puzzle)})\n${draw(positionOf(attempt), format)}`;
}

function draw(position: Position, format: Format): string {
  const layout = LAYOUTS[format](position.size);
  const [before, between, after] = layout.rows;
  const rows = cellsOf(position).map(layout.row);
  if (format === 'algebraic') {
    const size = showsItsSize(position) ? '' : `${position.size}x${position.size}:`;
    return [size, ...rows].filter(Boolean).join(between);
  }
  const header = format === 'csv' ? layout.boards[0] : '';
  return (header + before + rows.join(between) + after).trimEnd();
}

/** A square has room for its region's letter only while nothing is on the board. One or two letters could be Q and x. */
function showsRegions({ size, regions, queens, blocked }: Position): boolean {
  return regions !== undefined && size > 2 && queens.length + blocked.length === 0;
}

function cellsOf(position: Position): string[][] {
  const { size, queens, blocked, regions } = position;
  if (regions && showsRegions(position)) return letterRows(regions, size).map((row) => row.split(''));
  const cells = range(size).map(() => Array<string>(size).fill('.'));
  for (const { row, col } of blocked) cells[row][col] = '#';
  for (const { row, col } of queens) cells[row][col] = 'Q';
  return cells;
}

function showsItsSize({ size, queens }: Position): boolean {
  const fill = (axis: 'row' | 'col'): boolean => new Set(queens.map((queen) => queen[axis])).size === size;
  return queens.length === size && fill('row') && fill('col');
}

/** Why the text would not read back as this position, if it would not. */
function obstacleTo({ size, queens, blocked, regions }: Position, format: Format): string | undefined {
  if (blocked.length > 0) return 'This form cannot show blocked squares.';
  if (regions && queens.length === 0) return 'This form shows queens, and there are none.';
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
