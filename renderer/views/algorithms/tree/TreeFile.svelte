<!-- @component A finished search tree as a picture of its own, with a title and a key. -->
<script lang="ts">
  import { nodesOf, type TreeNode } from '@shared/algorithms/tree';
  import { range } from '@shared/range';
  import { wholeLayout } from './layout';
  import { MARKS } from './marks';
  import TreeDrawing from './TreeDrawing.svelte';
  import TreeMark from './TreeMark.svelte';

  const { tree, size, title }: { tree: TreeNode; size: number; title: string } = $props();

  const [UNIT, LEVEL, LEFT, TOP, LEAST_WIDTH] = [40, 76, 84, 44, 520];
  const layout = $derived(wholeLayout(tree));
  const unit = $derived(Math.max(UNIT, LEAST_WIDTH / layout.width));
  const width = $derived(Math.ceil(LEFT + layout.width * unit + 24));
  const height = $derived(TOP + (size + 1) * LEVEL + 44);
</script>

<svg {width} {height} viewBox="0 0 {width} {height}" font-family="Inter, sans-serif" font-size="14">
  <title>{title}</title>
  <rect {width} {height} fill="white" />
  <text x="24" y="36" font-size="20" font-weight="650" fill="var(--text)">{title}</text>
  <g fill="var(--text-soft)">
    {#each range(size) as row (row)}<text x="24" y={TOP + (row + 1.5) * LEVEL + 5}>row {row}</text>{/each}
    {#each ['rejected', 'finished', 'fruitful'] as const as mark, at (mark)}
      <g transform="translate({32 + at * 110} {height - 24})">
        <TreeMark {mark} radius={7} /><text x="14" y="5">{MARKS[mark].name}</text>
      </g>
    {/each}
    <text x="390" y={height - 19}>Numbers are columns.</text>
  </g>
  <g transform="translate({LEFT} {TOP})">
    <TreeDrawing nodes={nodesOf(tree)} {size} {layout} {unit} level={LEVEL} radius={15} />
  </g>
</svg>
