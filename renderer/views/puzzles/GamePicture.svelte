<!-- @component A game's board as it was left. One that is not yet played, or is paused, stays veiled. -->
<script lang="ts">
  import { emptyPosition } from '@shared/board/position';
  import type { ShelvedGame } from '@shared/library/shelf';
  import Thumbnail from '../../board/Thumbnail.svelte';

  const { game, size }: { game?: ShelvedGame; size: number } = $props();
</script>

{#if game && !game.paused}
  <Thumbnail position={game.position} crownsUpTo={12} />
{:else}
  <span class="veiled" data-sign={game ? 'II' : '?'} aria-hidden="true">
    <Thumbnail position={emptyPosition(size)} />
  </span>
{/if}

<style>
  .veiled {
    position: relative;
    display: block;
    container-type: inline-size;
  }

  .veiled::after {
    content: attr(data-sign);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    border-radius: 0.25rem;
    background: linear-gradient(
      135deg,
      color-mix(in srgb, var(--accent) 78%, transparent),
      color-mix(in srgb, var(--advice) 78%, transparent)
    );
    color: var(--on-accent);
    font-size: 45cqi;
    font-weight: 700;
    forced-color-adjust: none;
  }
</style>
