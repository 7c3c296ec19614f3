<!-- @component One numbered thumbnail of the gallery. Until its solution arrives, the board is bare. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { queensOf, type Solution } from '@shared/board/position';
  import Thumbnail from '../../board/Thumbnail.svelte';

  interface Props {
    size: number;
    solution?: Solution;
    tag: string;
    found: boolean;
  }

  const { size, solution, tag, found }: Props = $props();
</script>

<div class={{ bare: !solution }}>
  <Thumbnail position={{ size, queens: queensOf(solution ?? []), blocked: [] }} />
</div>
<p>
  <code>{tag}</code>
  {#if found}<span title="In your collection"><Check strokeWidth={3.5} /></span>{/if}
</p>

<style>
  .bare {
    opacity: 0.4;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 1.55rem;
    white-space: nowrap;
  }

  span {
    display: flex;
    padding: 0.16rem;
    border-radius: 50%;
    background: var(--advice);
    color: var(--card);
    font-size: 0.7rem;
  }
</style>
