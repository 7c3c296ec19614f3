<script lang="ts">
  import type { Square } from '@shared/board/square';
  import { dots, QUEEN, tiles } from './shapes';

  interface Props {
    squares: readonly Square[];
    /** Given queens stand on a tile, and those in conflict in a ring, so that neither rests on colour. */
    look?: 'own' | 'given' | 'conflict' | 'supposed' | 'rejected' | 'winning';
  }

  const { squares, look = 'own' }: Props = $props();

  // Numbers, so that a queen that stays is not drawn again.
  const places = $derived(squares.map(({ row, col }) => row * 100 + col));
  const inset = $derived(look === 'given' || look === 'conflict' ? 'translate(.15 .14) scale(.7)' : '');
</script>

<g class={look}>
  {#if look === 'given'}
    <path class="tile" d={tiles(squares)} />
  {:else if look === 'conflict'}
    <path class="ring" d={dots(squares)} />
    <path class="disc" d={dots(squares)} />
  {/if}
  {#each places as place (place)}
    {const [row, col] = $derived([Math.floor(place / 100), place % 100])}
    <path
      class="queen"
      d={QUEEN}
      transform="translate({col} {row}) {inset}"
      style:--turn={look === 'winning' ? col / places.length : undefined}
    />
  {/each}
</g>

<style>
  g {
    fill: var(--queen);
    stroke-linecap: round;
  }

  .given .queen {
    fill: var(--square-light);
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
    fill: var(--accent);
    animation: leap 0.6s calc(var(--turn) * 0.7s) ease-in-out backwards;
  }

  @keyframes leap {
    from {
      fill: var(--queen);
    }

    45% {
      translate: 0 -0.22px;
      fill: #e0a526;
    }
  }
</style>
