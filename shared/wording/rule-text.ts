import type { Position } from '../board/position';
import { kindOf, type Kind } from '../board/rules';

const RULES: Record<Kind, string> = {
  classic: 'One queen in each row and column, and no two on a diagonal.',
  regions: 'One queen in each row, column and region, and no two on a diagonal.',
  'no-touching': 'One queen in each row, column and region, and no two touching, even at a corner.',
};

const WITH_BLOCKS: Record<Kind, string> = {
  classic: 'One queen in each row and column, none on a dark block, and no two on a diagonal.',
  regions: 'One queen in each row, column and region, none on a dark block, and no two on a diagonal.',
  'no-touching': 'One queen in each row, column and region, none on a dark block, and no two touching.',
};

/** All that a player must know of this board, in one sentence. */
export function ruleText(puzzle: Position): string {
  return (puzzle.blocked.length > 0 ? WITH_BLOCKS : RULES)[kindOf(puzzle)];
}
