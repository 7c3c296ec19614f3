<!-- @component The squares. A blocked one is drawn as a hole in the board, since attacks pass over it. -->
<script lang="ts">
  import type { Square } from '@shared/board/square';
  import { darkSquares, tiles } from './shapes';

  const { size, blocked = [] }: { size: number; blocked?: readonly Square[] } = $props();
</script>

<rect width={size} height={size} fill="var(--square-light)" />
<path d={darkSquares(size)} fill="var(--square-dark)" shape-rendering="crispEdges" />
{#if blocked.length > 0}
  <path class="gap" d={tiles(blocked)} />
  <path
    class="hatch"
    d={blocked.map(({ row, col }) => `M${col}.3 ${row}.56l.26-.26m-.12 .4l.26-.26`).join('')}
  />
{/if}

<style>
  .gap {
    fill: var(--page);
  }

  path:is(.gap, .hatch) {
    stroke: var(--mark);
    stroke-width: 0.025;
    stroke-linecap: round;
    stroke-opacity: 0.75;
  }
</style>
