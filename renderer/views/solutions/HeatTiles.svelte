<!-- @component The heat map's squares. The more solutions use one, the stronger its colour and the larger its tile. -->
<script lang="ts">
  import type { Position } from '@shared/board/position';
  import { allSquares } from '@shared/board/square';
  import type { Heat } from '@shared/solver/count/tally';
  import { range } from '@shared/range';
  import { borderShapes, groundShapes } from '../../board/drawing';
  import Shapes from '../../board/Shapes.svelte';
  import { tiles } from '../../board/shapes';

  interface Props {
    position: Position;
    heat?: Heat;
    /** The counts that the weakest and the strongest tiles stand for. */
    least: number;
    most: number;
  }

  const { position, heat, least, most }: Props = $props();
  const { size } = $derived(position);

  const SHADES = range(16);
  const squares = $derived(allSquares(size));
  const shadeOf = (count: number): number =>
    Math.round((SHADES.length - 1) * (least < most ? (count - least) / (most - least) : 1));
  const shades = $derived(heat?.map((count) => (count > 0 ? shadeOf(count) : undefined)) ?? []);
</script>

<!-- The regions' colours would fight with the shades, so only their borders are drawn. -->
<g><Shapes shapes={groundShapes({ size, blocked: position.blocked })} /></g>
<path class="unused" d={tiles(squares.filter((_, at) => shades[at] === undefined))} />
{#each SHADES as shade (shade)}
  <path
    class="used"
    d={tiles(squares.filter((_, at) => shades[at] === shade))}
    style:--heat={shade / (SHADES.length - 1)}
  />
{/each}
<Shapes shapes={borderShapes(position)} />

<style>
  g {
    --square-light: var(--card);
    --square-dark: var(--card);
    --grid: transparent;
  }

  .unused {
    fill: none;
    stroke: var(--rule);
    stroke-width: max(0.05px, var(--size) * 0.004px);
  }

  .used {
    --shade: color-mix(in oklab, var(--accent) calc(100% * var(--heat)), var(--coolest));
    fill: var(--shade);
    stroke: var(--shade);
    stroke-width: calc(0.04px + 0.1px * var(--heat));
  }
</style>
