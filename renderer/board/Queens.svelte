<script lang="ts">
  import type { Square } from '@shared/board/square';
  import { dots, QUEEN_SCALE, queens, tiles } from './shapes';

  interface Props {
    squares: readonly Square[];
    /** Given queens stand in a frame, and those in conflict in a ring, so that neither rests on colour. */
    look?: 'own' | 'given' | 'conflict' | 'supposed' | 'rejected' | 'winning';
  }

  const { squares, look = 'own' }: Props = $props();

  const scale = $derived(look === 'conflict' ? 0.7 : QUEEN_SCALE);
  // A row at a time: a move then redraws one row, and a crowded board is still only 32 shapes.
  const rows = $derived([...Map.groupBy(squares, ({ row }) => row)].sort(([a], [b]) => a - b));
</script>

<g class={look}>
  {#each rows as [row, own] (row)}
    {#if look === 'given'}
      <path class="tile" d={tiles(own)} />
    {:else if look === 'conflict'}
      <path class="ring" d={dots(own)} />
      <path class="disc" d={dots(own)} />
    {/if}
    <path
      class="queen"
      d={queens(own, scale)}
      transform="scale({scale})"
      style:--turn={look === 'winning' ? own[0].col / rows.length : undefined}
    />
  {/each}
</g>

<style>
  g {
    fill: var(--queen);
    stroke-linecap: round;
  }

  .tile {
    fill-opacity: 0.08;
    stroke: var(--queen);
    stroke-width: 0.028;
    stroke-opacity: 0.6;
  }

  .conflict,
  .rejected {
    fill: var(--danger);
  }

  .ring {
    stroke: var(--danger);
    stroke-width: 0.96;
  }

  .disc {
    stroke: var(--card);
    stroke-width: 0.85;
  }

  .supposed {
    fill: var(--advice);
  }

  .supposed,
  .rejected {
    fill-opacity: 0.8;
  }

  .winning .queen {
    fill: var(--winner);
    animation: leap 0.6s calc(var(--turn) * 0.7s) ease-in-out backwards;
  }

  @keyframes leap {
    from {
      fill: var(--queen);
    }

    45% {
      translate: 0 -0.13px;
      fill: var(--gold);
    }
  }
</style>
