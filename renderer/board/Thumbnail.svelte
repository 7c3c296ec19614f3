<!-- @component A small picture of a position, as wide as its parent. -->
<script lang="ts">
  import type { Position } from '@shared/board/position';
  import { crownShape, dotShape, groundShapes } from './drawing';
  import Shapes from './Shapes.svelte';

  /** Crowns fit on boards up to the size `crownsUpTo`. */
  const { position, crownsUpTo = 10 }: { position: Position; crownsUpTo?: number } = $props();
  // Picked out one by one, so that other queens do not draw the ground again.
  const { size, queens, blocked, regions } = $derived(position);
  const ground = $derived(groundShapes({ size, blocked, regions }));
</script>

<svg class={{ coloured: regions }} viewBox="0 0 {size} {size}" aria-hidden="true">
  <Shapes shapes={ground} />
  <Shapes shapes={[size <= crownsUpTo ? crownShape(queens, 1) : dotShape(queens, size)]} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 0.25rem;
    outline: 1px solid light-dark(var(--grid), var(--square-dark));
    outline-offset: -1px;
  }
</style>
