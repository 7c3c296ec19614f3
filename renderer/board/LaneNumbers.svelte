<!-- @component The numbers of a square's two diagonals, each written where it meets the edge of the board. -->
<script lang="ts">
  import { LANE_FORMULA, lanesThrough, endsOf } from '@shared/board/lane';
  import type { Square } from '@shared/board/square';
  import { signed } from '@shared/words';

  const { square, size }: { square: Square; size: number } = $props();
  const diagonals = $derived(lanesThrough(square).slice(2));
</script>

{#each diagonals as lane (lane.kind)}
  {const [{ row, col }] = $derived(endsOf(lane, size))}
  {const leftward = $derived(col >= size / 2)}
  {const drop = $derived(lane.kind === 'diagonal' ? 0.032 : 0.064)}
  <text x={col + (leftward ? 0.95 : 0.05)} y={row + size * drop} text-anchor={leftward ? 'end' : 'start'}>
    {LANE_FORMULA[lane.kind]} = {signed(lane.index)}
  </text>
{/each}

<style>
  text {
    fill: var(--accent);
    font-size: calc(var(--size) * 0.024px);
    font-weight: 650;
    paint-order: stroke;
    stroke: var(--card);
    stroke-linejoin: round;
    stroke-width: calc(var(--size) * 0.008px);
  }
</style>
