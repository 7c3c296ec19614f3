import type { TreeNode } from '@shared/algorithms/tree';

const hollow = (edge: string, text = edge) => ({ fill: 'var(--card)', edge, text }) as const;
const filled = (fill: string, text: string) => ({ fill, edge: fill, text }) as const;

/** How each kind of node is drawn. Each has a shape or a fill of its own, so that none rests on colour. */
export const MARKS = {
  open: { name: 'standing', round: 1, ...filled('var(--accent)', 'var(--on-accent)') },
  rejected: { name: 'rejected', round: 1, ...hollow('var(--danger)') },
  finished: { name: 'dead end', round: 0.3, ...hollow('var(--text-soft)', 'var(--text)') },
  fruitful: { name: 'has solutions', round: 0.3, ...filled('var(--advice)', 'var(--card)') },
};

export type NodeMark = keyof typeof MARKS;

export function markOf({ kind, solutions }: TreeNode): NodeMark {
  return kind === 'finished' && solutions > 0 ? 'fruitful' : kind;
}
