<!-- @component The masks on the row that they describe: a stroke along each attack, and the bits of `free`. -->
<script lang="ts">
  import type { ShownMasks } from '@shared/algorithms/frame';
  import { byColumn } from '@shared/algorithms/masks';

  const { shown, size }: { shown: ShownMasks; size: number } = $props();
  const { row, masks } = $derived(shown);

  /** `slope` is the attack's drift in columns for each row down. */
  function strokes(mask: number, slope: number): string {
    const stroke = (col: number): string => `M${col}.5 ${row}.5m${-0.28 * slope} -.28l${0.56 * slope} .56`;
    return byColumn(mask, size)
      .map((set, col) => (set ? stroke(col) : ''))
      .join('');
  }
</script>

<rect y={row} width={size} height="1" fill="var(--accent)" fill-opacity="0.14" />
<path d={strokes(masks.cols, 0) + strokes(masks.ld, 1) + strokes(masks.rd, -1)} />
{#each byColumn(masks.free, size) as free, col (col)}
  {#if free}<text transform="translate({col}.5 {row}.7) scale(.055)">1</text>{/if}
{/each}

<style>
  path {
    stroke: var(--danger);
    stroke-width: 0.07;
    stroke-linecap: round;
  }

  text {
    fill: var(--accent);
    font: 700 10px var(--mono);
    text-anchor: middle;
  }
</style>
