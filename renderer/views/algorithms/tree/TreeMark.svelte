<!-- @component The shape of a node of the search tree, in SVG, around the origin. -->
<script lang="ts">
  import { MARKS, type NodeMark } from './marks';

  const { mark, radius, label }: { mark: NodeMark; radius: number; label?: number } = $props();
  const { round, fill, edge, text } = $derived(MARKS[mark]);
</script>

<rect
  x={-radius}
  y={-radius}
  width={2 * radius}
  height={2 * radius}
  rx={round * radius}
  {fill}
  stroke={edge}
  stroke-width={Math.min(1.5, radius / 3)}
/>
{#if label !== undefined && radius >= 4}
  <text y={0.42 * radius} fill={text} font-size={1.2 * radius} font-weight="600" text-anchor="middle">
    {label}
  </text>
{/if}
