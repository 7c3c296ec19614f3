import type { Square } from '../board/square';
import { countersOf, NOTHING_YET, type Counters, type Trail } from './trail';

export interface TreeNode {
  /** `open` nodes are the current path. A `folded` one stands for a whole finished branch. */
  readonly kind: 'open' | 'rejected' | 'folded';
  /** The root, which is the starting position, has none. */
  readonly square: Square | undefined;
  /** The step that tried the square: where a click goes, and a key. */
  readonly step: number;
  /** Whether the latest step happened here. */
  readonly current: boolean;
  /** Squares tried in this branch so far, its own included. */
  readonly tried: number;
  /** Solutions found in this branch so far. */
  readonly solutions: number;
  readonly children: readonly TreeNode[];
}

/** The node and all below it, a row at a time: only a node's last child can have children. */
export function nodesOf(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(nodesOf)];
}

/** The part of the search tree that is worth drawing: at most one node for each square, and the root. */
export function treeOf(trail: Trail): TreeNode {
  const now = countersOf(trail);

  /** `at` is the place in the trail of the node's own step; −1 for the root. */
  function node(kind: TreeNode['kind'], at: number, end: Counters, children: TreeNode[] = []): TreeNode {
    const own = at < 0 ? undefined : trail[at];
    const start = own ?? NOTHING_YET;
    return {
      kind,
      square: own && { row: own.row, col: own.col },
      step: start.steps,
      current: end === now && children.length === 0,
      tried: end.tried - start.tried + (own ? 1 : 0),
      solutions: end.solutions - start.solutions,
      children,
    };
  }

  function openNode(from: number): TreeNode {
    const children: TreeNode[] = [];
    for (let at = from + 1; at < trail.length; at++) {
      const { action } = trail[at];
      if (action === 'reject') children.push(node('rejected', at, trail[at]));
      if (action !== 'place') continue;
      const next = trail.at(at + 1);
      if (next?.action === 'backtrack') children.push(node('folded', at, next));
      else return node('open', from, now, [...children, openNode(at)]);
    }
    return node('open', from, now, children);
  }

  return openNode(-1);
}
