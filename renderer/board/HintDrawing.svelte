<!-- @component A hint's picture, for a board that leaves out its `gone` pieces. Draw the queens after it. -->
<script lang="ts">
  import type { Rules } from '@shared/board/rules';
  import { allSquares, squareIndex } from '@shared/board/square';
  import type { HintPicture } from '@shared/hint/hint-picture';
  import { borderShapes } from './drawing';
  import Ghosts from './Ghosts.svelte';
  import Marks from './Marks.svelte';
  import Queens from './Queens.svelte';
  import Shapes from './Shapes.svelte';
  import { cells, crosses, line, outline, span } from './shapes';

  const { picture, rules }: { picture: HintPicture; rules: Rules } = $props();
  const { size } = $derived(rules);

  const lit = $derived(new Set(picture.lit.map((square) => squareIndex(square, size))));
  const dimmed = $derived(lit.size > 0 ? allSquares(size).filter((_, at) => !lit.has(at)) : []);
</script>

<path class="veil" d={cells(dimmed)} />
<path class="ruled-out" d={cells(picture.crosses)} />
<!-- The borders carry the regions' shapes, so they are never dimmed. -->
<Shapes shapes={borderShapes(rules)} />
<g class="gone">
  <Queens squares={picture.gone.queens} />
  <Marks squares={picture.gone.crosses} shape="cross" />
</g>
<path class="diagonal" d={picture.diagonals.map(span).join('')} />
{#each ['casing', 'core'] as layer (layer)}
  <path class="frame {layer}" d={outline(picture.framed)} />
  <path class="attack {layer}" d={picture.attacks.map(({ by, square }) => line(by, square)).join('')} />
{/each}
{#each picture.ringed as { row, col }, at (at)}
  <circle class="ring" cx={col + 0.5} cy={row + 0.5} r="0.17" />
{/each}
<path class={['cross', { dotted: picture.dotted }]} d={crosses(picture.crosses)} />
<Marks squares={picture.flagged} shape="flag" colour="var(--accent)" />
<Ghosts ghosts={picture.queens} />

<style>
  path {
    fill: none;
    stroke: var(--advice);
    stroke-linecap: round;
  }

  .veil {
    fill: var(--veil);
    fill-opacity: 0.62;
    stroke: none;
  }

  .diagonal {
    stroke-width: 0.5;
    stroke-opacity: 0.28;
  }

  .frame {
    stroke-width: calc(max(0.11px, var(--size) * 0.005px) + var(--rim, 0px));
  }

  .attack {
    stroke-width: calc(0.045px + var(--rim, 0px));
    stroke-opacity: 0.7;
  }

  .casing {
    --rim: 0.05px;
    stroke: var(--casing);
  }

  .ring {
    fill: var(--card);
    stroke: var(--advice);
    stroke-width: 0.06;
  }

  .gone {
    opacity: 0.3;
  }

  .ruled-out {
    fill: var(--card);
    fill-opacity: 0.45;
    stroke: none;
  }

  .cross {
    stroke-width: 0.09;
  }

  .dotted {
    stroke-width: 0.08;
    stroke-dasharray: 0 0.113;
  }
</style>
