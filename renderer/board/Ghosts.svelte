<!-- @component Queens that are only supposed, each with her label: a hint's chain, or the player's pencil. -->
<script lang="ts">
  import type { Square } from '@shared/board/square';
  import Queens from './Queens.svelte';

  const { ghosts }: { ghosts: readonly { square: Square; label?: string }[] } = $props();
</script>

<Queens squares={ghosts.map(({ square }) => square)} look="supposed" />
{#each ghosts as { square, label }, at (at)}
  {#if label}
    <g transform="translate({square.col + 0.78} {square.row + 0.76})">
      <circle r="0.19" />
      <text transform="scale(.026)" y="3.6">{label}</text>
    </g>
  {/if}
{/each}

<style>
  circle {
    fill: var(--text);
  }

  text {
    fill: var(--page);
    font-size: 10px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
