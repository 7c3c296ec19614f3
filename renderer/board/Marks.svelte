<!-- @component The same small mark on each of some squares. -->
<script lang="ts">
  import type { Square } from '@shared/board/square';
  import { corners, crosses, dots, rings, tiles } from './shapes';

  interface Props {
    squares: readonly Square[];
    shape: 'dot' | 'ring' | 'cross' | 'outline' | 'flag';
    colour?: string;
  }

  const { squares, shape, colour = 'var(--mark)' }: Props = $props();
  const SHAPES = { dot: dots, ring: rings, cross: crosses, outline: tiles, flag: corners };
</script>

<path class={shape} d={SHAPES[shape](squares)} stroke={colour} />

<style>
  path {
    fill: none;
    stroke-linecap: round;
    /* Never thinner than a pixel and a half, however small the squares. */
    stroke-width: max(0.06px, var(--size) * 0.003px);
  }

  .ring {
    stroke-width: max(0.035px, var(--size) * 0.002px);
  }

  .dot {
    stroke-width: max(0.085px, var(--size) * 0.0058px);
    stroke-opacity: 0.7;
  }
</style>
