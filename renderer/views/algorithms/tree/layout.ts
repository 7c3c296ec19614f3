import type { TreeNode } from '@shared/algorithms/tree';
import { clamp } from '@shared/range';
import { hierarchy, tree } from 'd3-hierarchy';

/** Where nodes stand across a tree, in units of about one node. It never changes during a run, so nothing moves. */
export interface TreeLayout {
  readonly whole: boolean;
  readonly width: number;
  readonly across: (node: TreeNode) => number;
}

/** Each node stands in its square's column. */
export function foldedLayout(size: number): TreeLayout {
  return { whole: false, width: size, across: ({ square }) => (square ? square.col + 0.5 : size / 2) };
}

/** In the whole tree, most nodes are rejected squares. They are drawn this much smaller. */
export const REJECTED_SCALE = 0.45;

/** A tidy drawing of the finished tree. */
export function wholeLayout(finished: TreeNode): TreeLayout {
  const breadth = ({ kind }: TreeNode): number => (kind === 'rejected' ? REJECTED_SCALE : 1);
  const nodes = tree<TreeNode>()
    .nodeSize([1, 1])
    .separation((a, b) => (breadth(a.data) + breadth(b.data)) / 2 + (a.parent === b.parent ? 0 : 0.2))(
      hierarchy(finished, ({ children }) => children),
    )
    .descendants();
  const left = Math.min(...nodes.map(({ x }) => x)) - 0.7;
  const places = new Map(nodes.map(({ data, x }) => [data.step, x - left]));
  return {
    whole: true,
    width: Math.max(...places.values()) + 0.7,
    across: ({ step }) => places.get(step) ?? 0,
  };
}

/** The root is on level 0. */
export function levelOf({ square }: TreeNode): number {
  return square ? square.row + 1 : 0;
}

/** Where an arrow key leads: left and right through the nodes a level at a time, up to the parent, down a level. */
export function neighbour(nodes: readonly TreeNode[], from: TreeNode, key: string): TreeNode | undefined {
  const inOrder = nodes.toSorted((a, b) => levelOf(a) - levelOf(b));
  const along = (by: number): TreeNode => inOrder[clamp(inOrder.indexOf(from) + by, 0, nodes.length - 1)];
  const parent = nodes.find(({ children }) => children.includes(from));
  const targets: Partial<Record<string, TreeNode>> = {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    ArrowUp: parent ?? from,
    ArrowDown: from.children.at(-1) ?? parent?.children.at(-1)?.children.at(-1) ?? from,
  };
  return targets[key];
}
