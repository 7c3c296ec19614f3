<!-- @component A place in the album, as wide as its parent. Without a design it is a gap. -->
<script lang="ts">
  import { paintingOf, type Design } from '@shared/design/design';
  import { BACKDROP, designShapes } from '../../../board/reveal';
  import Shapes from '../../../board/Shapes.svelte';

  const { design }: { design?: Design } = $props();

  const FAMILY_SIZE = 9;
</script>

{#if design}
  {const rows = $derived(design.draw(FAMILY_SIZE))}
  {const [height, width] = $derived([rows.length, rows[0].length])}
  {const side = $derived(Math.max(height, width) + 2)}
  <svg
    class="coloured"
    viewBox="{(width - side) / 2} {(height - side) / 2} {side} {side}"
    style:background={BACKDROP}
    aria-hidden="true"
  >
    <Shapes shapes={designShapes(paintingOf(rows, side, 0, 0))} />
  </svg>
{:else}
  <svg class="gap" viewBox="-1 -1 2 2" aria-hidden="true"><text>?</text></svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    height: auto;
    border-radius: var(--radius);
  }

  .gap {
    background: color-mix(in srgb, var(--rule) 55%, transparent);
  }

  text {
    fill: var(--text-soft);
    font-size: 0.7px;
    font-weight: 650;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
