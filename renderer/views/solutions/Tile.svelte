<!-- @component One numbered thumbnail of the gallery. Until its solution arrives, the board is bare. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { queensOf, type Position, type Solution } from '@shared/board/position';
  import type { Turn } from '@shared/solver/count/turn';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { TURN_SIGNS } from './words';

  interface Props {
    position: Position;
    solution?: Solution;
    turn?: Turn;
    tag: string;
    found: boolean;
    crownsUpTo: number;
  }

  const { position, solution, turn, tag, found, crownsUpTo }: Props = $props();
</script>

<div class={{ bare: !solution }}>
  <Thumbnail position={{ ...position, queens: queensOf(solution ?? []) }} {crownsUpTo} />
</div>
<p class="line hair">
  <code class="fill">{tag}</code>
  {#if turn}
    <span class={['line hair pill', turn]} title="The same after a {turn} turn">
      <RotateCw strokeWidth={2.8} />{TURN_SIGNS[turn]}
    </span>
  {/if}
  {#if found}<span class="found" title="In your collection"><Check strokeWidth={3.5} /></span>{/if}
</p>

<style>
  .bare {
    opacity: 0.4;
  }

  p {
    height: 1.55rem;
    white-space: nowrap;
  }

  .pill {
    padding: 0 0.3rem;
    font-weight: 650;
    line-height: 1.2;
  }

  .quarter {
    background: var(--accent);
    color: var(--on-accent);
  }

  span > :global(svg) {
    font-size: var(--font-tiny);
  }

  .found {
    display: flex;
    padding: 0.16rem;
    border-radius: 50%;
    background: var(--advice);
    color: var(--card);
  }
</style>
