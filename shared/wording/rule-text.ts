import type { Position } from '../board/position';
import { kindOf, type Kind } from '../board/rules';

const RULES: Record<Kind, string> = {
  classic: 'One queen in each row and column. Queens attack along whole diagonals.',
  regions: 'One queen in each row, column and region. Queens attack along whole diagonals.',
  'no-touching': 'One queen in each row, column and region. Queens may share a diagonal, but not touch.',
};

const WITH_BLOCKS: Record<Kind, string> = {
  classic: 'One queen in each row and column, none on a dark block. Queens attack along whole diagonals.',
  regions:
    'One queen in each row, column and region, none on a dark block. Queens attack along whole diagonals.',
  'no-touching':
    'One queen in each row, column and region, none on a dark block. Queens may share a diagonal, but not touch.',
};

/** All that a player must know of a kind, or of one board. */
export function ruleText(of: Kind | Position): string {
  return typeof of === 'string' ? RULES[of] : (of.blocked.length > 0 ? WITH_BLOCKS : RULES)[kindOf(of)];
}
