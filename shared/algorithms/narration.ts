import type { LaneKind } from '../board/lane';
import { squareName } from '../board/square';
import { groupDigits, listOf, plural } from '../words';
import type { Frame, Rejection } from './frame';
import type { TreeNode } from './tree';

const ALONG: Record<LaneKind, string> = {
  row: 'a row',
  column: 'a column',
  diagonal: 'a diagonal',
  antiDiagonal: 'an anti-diagonal',
};

/** What a step did, in a sentence or two. */
export function stepText({ action, square, rejection, state, counters }: Frame, size: number): string {
  if (!square) return 'The search starts in row 0. Press Step or Play.';
  const name = squareName(square, size, 'indices');
  if (rejection) return `${name} ${objection(rejection, size)}.`;
  if (action === 'solution')
    return `Every row has a queen. This is solution ${groupDigits(counters.solutions)}.`;
  if (action === 'backtrack') {
    return square.row === size - 1
      ? `Remove the queen from ${name} to look for more.`
      : `Row ${square.row + 1} has nothing left to try, so remove the queen from ${name}.`;
  }
  return `${name} is ${state.algorithm === 'bitmask' ? 'the lowest free bit' : 'safe'}. Place a queen there.`;
}

function objection({ cause, clashes }: Rejection, size: number): string {
  if (cause === 'blocked') return 'is blocked';
  const whose = cause === 'given' ? 'given ' : '';
  const lanes = clashes.map(
    ({ lane, queen }) => `${ALONG[lane.kind]} with ${whose}${squareName(queen, size, 'indices')}`,
  );
  return `shares ${listOf(lanes)}`;
}

/** Names a node of the search tree. */
export function nodeText({ kind, square, tried, solutions }: TreeNode, size: number): string {
  if (!square) return 'Start';
  const name = squareName(square, size, 'indices');
  if (kind === 'rejected') return `${name}, rejected`;
  if (kind === 'open') return `${name}, queen standing`;
  return `${name}, finished: ${plural(tried, 'square')} tried, ${plural(solutions, 'solution')}`;
}
