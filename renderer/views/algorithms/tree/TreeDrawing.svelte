<!-- @component A search tree's branches and nodes, in SVG. With an `id`, its nodes are the items of an ARIA tree. -->
<script lang="ts">
  import { nodeText } from '@shared/algorithms/narration';
  import type { TreeNode } from '@shared/algorithms/tree';
  import { levelOf, REJECTED_SCALE, type TreeLayout } from './layout';
  import { markOf } from './marks';
  import TreeMark from './TreeMark.svelte';

  interface Props {
    nodes: readonly TreeNode[];
    size: number;
    layout: TreeLayout;
    /** In pixels: one unit of the layout, one level, and a node's radius. */
    unit: number;
    level: number;
    radius: number;
    /** The keyboard's place. */
    cursor?: TreeNode;
    id?: string;
    ongo?: (step: number) => void;
  }

  const { nodes, size, layout, unit, level, radius, cursor, id, ongo }: Props = $props();

  const x = (node: TreeNode): string => (layout.across(node) * unit).toFixed(1);
  const y = (node: TreeNode): number => Math.round((levelOf(node) + 0.5) * level);

  /** In the folded tree a branch runs between the levels, so that it crosses no node. */
  function branches(chosen: (child: TreeNode) => boolean): string {
    const to = (child: TreeNode): string =>
      layout.whole ? `L${x(child)} ${y(child)}` : `v${level / 2}H${x(child)}V${y(child)}`;
    return nodes
      .flatMap((parent) =>
        parent.children.filter(chosen).map((child) => `M${x(parent)} ${y(parent)}${to(child)}`),
      )
      .join('');
  }
</script>

<g fill="none" stroke-linejoin="round" aria-hidden="true">
  <path d={branches(() => true)} stroke="var(--control-edge)" stroke-width={Math.min(1, radius / 8)} />
  <path
    d={branches((node) => layout.whole && markOf(node) === 'fruitful')}
    stroke="var(--advice)"
    stroke-width="2.5"
  />
  <path d={branches(({ kind }) => kind === 'open')} stroke="var(--accent)" stroke-width="2.5" />
</g>
{#each nodes as node, at (at)}
  {const small = $derived(layout.whole && node.kind === 'rejected')}
  <g
    id={id && `${id}-${node.step}`}
    role={id && 'treeitem'}
    aria-level={id ? levelOf(node) + 1 : undefined}
    aria-selected={id ? node.current : undefined}
    transform="translate({x(node)} {y(node)})"
    onclick={() => ongo?.(node.step)}
  >
    <title>{nodeText(node, size)}</title>
    <TreeMark
      mark={markOf(node)}
      radius={small ? radius * REJECTED_SCALE : radius}
      label={small ? undefined : node.square?.col}
    />
  </g>
{/each}
{#if cursor}
  <circle
    class="cursor"
    cx={x(cursor)}
    cy={y(cursor)}
    r={radius + 5}
    fill="none"
    stroke-dasharray="4 3"
    stroke-width="2"
  />
{/if}
