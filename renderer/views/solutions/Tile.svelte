<!-- @component One numbered thumbnail of the gallery. Until its solution arrives, the board is bare. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { queensOf, type Position, type Solution } from '@shared/board/position';
  import type { Turn } from '@shared/solver/count/turn';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import TurnBadge from './TurnBadge.svelte';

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
  <code>{tag}</code>
  {#if turn}<TurnBadge {turn} />{/if}
  {#if found}<span title="In your collection"><Check strokeWidth={3.5} /></span>{/if}
</p>

<style>
  .bare {
    opacity: 0.4;
  }

  p {
    height: 1.55rem;
    white-space: nowrap;
  }

  code {
    margin-right: auto;
  }

  span {
    display: flex;
    padding: 0.16rem;
    border-radius: 50%;
    background: var(--advice);
    color: var(--card);
    font-size: var(--font-tiny);
  }
</style>
