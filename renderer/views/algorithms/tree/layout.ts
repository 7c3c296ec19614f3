import type { TreeNode } from '@shared/algorithms/tree';
import { clamp } from '@shared/range';

/** In board units, with a row on top for the root. */
export function placeOf({ square }: TreeNode, size: number): { x: number; y: number } {
  return square ? { x: square.col + 0.5, y: square.row + 1.5 } : { x: size / 2, y: 0.5 };
}

/** An SVG path from each chosen node up to its parent. It runs between the rows, so that it crosses no node. */
export function branches(
  nodes: readonly TreeNode[],
  size: number,
  chosen: (node: TreeNode) => boolean,
): string {
  return nodes
    .flatMap((parent) => {
      const { x, y } = placeOf(parent, size);
      return parent.children.filter(chosen).map((child) => `M${x} ${y}v.5H${placeOf(child, size).x}v.5`);
    })
    .join('');
}

/** Where an arrow key leads: left and right through the nodes in order, up to the parent, down to the next row. */
export function neighbour(nodes: readonly TreeNode[], from: TreeNode, key: string): TreeNode | undefined {
  const along = (by: number): TreeNode => nodes[clamp(nodes.indexOf(from) + by, 0, nodes.length - 1)];
  const parent = nodes.find(({ children }) => children.includes(from));
  switch (key) {
    case 'ArrowLeft':
      return along(-1);
    case 'ArrowRight':
      return along(1);
    case 'ArrowUp':
      return parent ?? from;
    case 'ArrowDown':
      return (parent?.children.at(-1) ?? from).children.at(-1) ?? from;
    default:
      return undefined;
  }
}
