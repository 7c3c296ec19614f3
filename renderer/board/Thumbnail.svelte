<!-- @component A small picture of a position, as wide as its parent. -->
<script lang="ts">
  import type { Position } from '@shared/board/position';
  import Ground from './Ground.svelte';
  import { dots } from './shapes';

  const { position }: { position: Position } = $props();
  const size = $derived(position.size);
</script>

<svg viewBox="0 0 {size} {size}" aria-hidden="true">
  <Ground {size} blocked={position.blocked} />
  <!-- On a large board a dot outgrows its square, or it would be too small to see. -->
  <path d={dots(position.queens)} stroke-width={Math.max(0.64, size / 24)} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 0.25rem;
    forced-color-adjust: none;
  }

  path {
    stroke: var(--queen);
    stroke-linecap: round;
  }
</style>
