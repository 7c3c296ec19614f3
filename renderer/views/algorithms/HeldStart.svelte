<!-- @component Why the search does not start from the current game, and the ways on. -->
<script lang="ts">
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import type { Start } from '../../state/algorithms/search-choice.svelte';
  import { useServices } from '../../state/services';

  const { start }: { start: Exclude<Start, { status: 'ready' }> } = $props();
  const { searchChoice: choice } = useServices();
  const onempty = (): void => void (choice.source = 'empty');
</script>

<div class="line grow centred held">
  {#if start.status === 'needs-consent'}
    <div class="card accent">
      <h2>Give the answer away?</h2>
      <p role="status">The search shows every way to finish your game, so it counts as help.</p>
      <div class="row">
        <button class="primary" onclick={() => choice.consent()}>Show me</button>
        <button data-home onclick={onempty}>Start from an empty board</button>
      </div>
    </div>
  {:else}
    {const { position, reason } = $derived(start)}
    {#if position}
      <div class="board">
        <Board {position} coordinates="indices" label="The current game">
          <Pieces rules={position} queens={position.queens} />
        </Board>
      </div>
    {/if}
    <div class="card danger">
      <h2>The search cannot start here</h2>
      <p role="alert">{reason}</p>
      <div class="row">
        <button class="primary" data-home onclick={onempty}>Start from an empty board</button>
      </div>
    </div>
  {/if}
</div>

<style>
  .held {
    gap: var(--page-gap);
  }

  .board {
    flex: 0 1 70vh;
    height: max(16rem, 70vh);
  }

  .card {
    flex: 0 1 26rem;
  }
</style>
