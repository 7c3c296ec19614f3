import type { Square } from '../board/square';
import { countersOf, follow, NOTHING_YET, type Counters, type SearchStep, type Subject } from './trail';

export interface TreeNode {
  /** `open` nodes are the current path. A `finished` one's queen has been lifted again. */
  readonly kind: 'open' | 'rejected' | 'finished';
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

/** The node and all below it, in the order in which they were tried. */
export function nodesOf(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(nodesOf)];
}

/** The whole tree of this size has 895 nodes, and that of the next 3,585. */
export const MAX_WHOLE_TREE_SIZE = 6;

export function allSteps(subject: Subject): SearchStep[] {
  const steps: SearchStep[] = [];
  follow(subject, [], (step) => void steps.push(step));
  return steps;
}

/** Grows a run's whole tree to any step. Nodes that are done with stay the same objects, and need no redrawing. */
export function wholeTreeOf(steps: readonly SearchStep[]): (step: number) => TreeNode {
  const done = new Map<Counters, TreeNode>();
  return (step) => treeOf(steps.slice(0, step), done);
}

/**
 * The tree of all the steps so far. From a trail it comes folded: finished branches have no children.
 * `done` holds nodes to use again, by the step that ended them.
 */
export function treeOf(steps: readonly SearchStep[], done = new Map<Counters, TreeNode>()): TreeNode {
  const now = countersOf(steps);
  let at = 0;

  function node(
    kind: TreeNode['kind'],
    own: SearchStep | undefined,
    end: Counters,
    children: TreeNode[],
  ): TreeNode {
    const start = own ?? NOTHING_YET;
    const known = end !== now && done.get(end);
    if (known) return known;
    const made = {
      kind,
      square: own && { row: own.row, col: own.col },
      step: start.steps,
      current: end === now && (kind !== 'open' || children.length === 0),
      tried: end.tried - start.tried + (own ? 1 : 0),
      solutions: end.solutions - start.solutions,
      children,
    };
    if (end !== now) done.set(end, made);
    return made;
  }

  function branch(own?: SearchStep): TreeNode {
    const children: TreeNode[] = [];
    while (at < steps.length) {
      const step = steps[at++];
      if (step.action === 'backtrack') return node('finished', own, step, children);
      if (step.action === 'reject') children.push(node('rejected', step, step, []));
      if (step.action === 'place') children.push(branch(step));
    }
    return node('open', own, now, children);
  }

  return branch();
}
