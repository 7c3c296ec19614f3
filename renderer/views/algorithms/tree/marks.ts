import type { TreeNode } from '@shared/algorithms/tree';

/** How each kind of node is drawn. Each has a shape or a fill of its own, so that none rests on colour. */
export const MARKS = {
  open: {
    name: 'standing',
    round: 1,
    fill: 'var(--accent)',
    edge: 'var(--accent)',
    text: 'var(--on-accent)',
  },
  rejected: { name: 'rejected', round: 1, fill: 'var(--card)', edge: 'var(--danger)', text: 'var(--danger)' },
  finished: {
    name: 'dead end',
    round: 0.3,
    fill: 'var(--card)',
    edge: 'var(--text-soft)',
    text: 'var(--text)',
  },
  fruitful: {
    name: 'has solutions',
    round: 0.3,
    fill: 'var(--advice)',
    edge: 'var(--advice)',
    text: 'var(--card)',
  },
};

export type Mark = keyof typeof MARKS;

export function markOf({ kind, solutions }: TreeNode): Mark {
  return kind === 'finished' && solutions > 0 ? 'fruitful' : kind;
}
