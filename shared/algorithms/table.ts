import { LANE_FORMULA, type LaneKind } from '../board/lane';
import { squareName } from '../board/square';
import type { Action } from '../solver/textbook/search';
import type { Rejection, StepFrame } from './frame';
import { binary } from './masks';
import { framesBetween } from './run';
import type { IndexedRun } from './indexed-run';

/** A line of the dry-run table, whose columns are `row`, `text` and `check`. */
export interface TableRow {
  readonly step: number;
  readonly action: Action;
  readonly row: number;
  readonly text: string;
  /** Its parts, which a narrow table may put on separate lines. */
  readonly check: readonly string[];
}

const LANE_LABEL: Record<LaneKind, string> = { ...LANE_FORMULA, row: 'row', column: 'column' };

const VERBS = { place: 'Place', reject: 'Try', backtrack: 'Backtrack' };

export function tableRow(frame: StepFrame, size: number): TableRow {
  const { action, square, counters } = frame;
  const text =
    action === 'solution'
      ? `Solution ${counters.solutions}`
      : `${VERBS[action]} ${squareName(square, size, 'indices')}`;
  return { step: counters.steps, action, row: square.row, text, check: checkOf(frame, size) };
}

function checkOf({ action, square, rejection, queens, state }: StepFrame, size: number): string[] {
  if (rejection) return [reasonOf(rejection)];
  if (action === 'solution') return [`columns ${queens.map(({ col }) => col).join(' ')}`];
  const lastRow = square.row === size - 1;
  if (action === 'backtrack') return [lastRow ? 'look for more' : `row ${square.row + 1} is used up`];
  if (state.algorithm !== 'bitmask') return ['safe'];
  const p = `p = ${binary(state.masks.p, size)}`;
  return lastRow ? [p] : [p, `next free = ${binary(state.masks.free, size)}`];
}

function reasonOf({ cause, clashes }: Rejection): string {
  if (cause === 'blocked') return 'blocked';
  const lanes = clashes.map(({ lane }) => LANE_LABEL[lane.kind]).join(', ');
  return cause === 'given' ? `given queen: ${lanes}` : lanes;
}

/** Up to `count` rows, which end at `step` or with the run. */
export function rowsAround(run: IndexedRun, step: number, count: number): TableRow[] {
  const last = Math.min(step, run.totals.steps);
  return framesBetween(run, last - count + 1, last).map((frame) => tableRow(frame, run.position.size));
}

/** The table as Markdown, a line at a time. Its widths depend on the board alone, so it can be streamed. */
export function* markdownLines(rows: Iterable<TableRow>, size: number): Generator<string, void> {
  const widths = ['Row', `Backtrack (${size - 1},${size - 1})`].map(({ length }) => length);
  const line = (...cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths.at(at) ?? 0)).join(' | ')} |`;
  yield line('Row', 'Action', 'Check');
  yield line(...widths.map((width) => '-'.repeat(width)), '-----');
  for (const { row, text, check } of rows) yield line(String(row), text, check.join(', '));
}
