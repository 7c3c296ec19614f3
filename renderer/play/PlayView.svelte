<script lang="ts">
  import { positionOf } from '@shared/board/attempt';
  import { findConflicts } from '@shared/board/conflict';
  import { attemptWith } from '@shared/game/move';
  import { tick } from 'svelte';
  import { useServices } from '../services';
  import Controls from './Controls.svelte';
  import Feedback from './Feedback.svelte';
  import { Hand } from './hand.svelte';
  import PlayBoard from './PlayBoard.svelte';
  import StatusCard from './StatusCard.svelte';

  const { current, settings, advice } = useServices();
  const hand = new Hand(current);

  const attempt = $derived(attemptWith(current.puzzle, hand.marks));
  const conflicts = $derived(findConflicts(positionOf(attempt).queens));
  // The lessons' words use chess names.
  const coordinates = $derived(current.game.source.kind === 'lesson' ? 'chess' : settings.chosen.coordinates);

  let board: PlayBoard | undefined = $state();

  /** When the focused button goes away with its card, the keyboard carries on from the board. */
  async function keepFocus(): Promise<void> {
    await tick();
    if (document.activeElement === document.body) board?.focus();
  }

  $effect(() => {
    void [current.attempt, current.clock.paused, advice.shown];
    void keepFocus();
  });
</script>

<div class="play">
  <div class="table">
    {#if current.clock.paused}
      <div class="stack paused">
        <h2 class="figure">Paused</h2>
        <p class="soft">The board is hidden while the clock is stopped.</p>
        <button class="primary" onclick={() => (current.clock.paused = false)}>Resume</button>
      </div>
    {:else}
      <PlayBoard bind:this={board} {hand} {attempt} {conflicts} {coordinates} />
    {/if}
  </div>
  <div class="stack panel">
    <StatusCard />
    <div class="stack feedback" aria-live="polite">
      {#if !current.clock.paused}<Feedback {conflicts} {coordinates} />{/if}
    </div>
    <Controls {hand} />
  </div>
</div>

<style>
  .play {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(21.5rem, 28vw, 26rem);
    gap: var(--page-gap);
    height: 100%;
    padding: var(--page-gap);
  }

  .feedback {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }

  .paused {
    align-items: center;
    justify-content: center;
    height: 100%;
  }

  /* Zoomed far in: the panel takes the height it needs, and the page scrolls past the board. */
  @media (height < 500px) {
    .play {
      height: auto;
    }

    .table {
      position: sticky;
      top: var(--page-gap);
      height: calc(100vh - 6rem);
    }
  }

  @media (width < 600px) {
    .play {
      grid-template: 100vmin auto / minmax(0, 1fr);
      height: auto;
    }

    .table {
      position: static;
      height: auto;
    }
  }
</style>
