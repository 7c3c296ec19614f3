<script lang="ts">
  import { positionOf } from '@shared/board/attempt';
  import { findConflicts } from '@shared/board/conflict';
  import { attemptWith } from '@shared/game/move';

  import { useServices } from '../../state/services';
  import { isDialogOpen } from '../../desktop/keys';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import Controls from './Controls.svelte';
  import Feedback from './Feedback.svelte';
  import PlayBoard from './PlayBoard.svelte';
  import StatusCard from './StatusCard.svelte';

  const { current, hand, assistant } = useServices();

  const attempt = $derived(
    hand.marks === current.marks ? current.attempt : attemptWith(current.puzzle, hand.marks),
  );
  const conflicts = $derived(findConflicts(positionOf(attempt)));
  const { coordinates } = $derived(current);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && !isDialogOpen() && assistant.dismiss()} />

<BoardLayout>
  {#snippet board()}
    {#if current.paused}
      <div class="stack paused">
        <h2 class="figure">Paused</h2>
        <p class="soft">The board is hidden while the clock is stopped.</p>
        <button class="primary" data-home onclick={() => current.togglePause()}>Resume</button>
      </div>
    {:else}
      <PlayBoard {hand} {attempt} {conflicts} {coordinates} />
    {/if}
  {/snippet}
  {#snippet status()}<StatusCard />{/snippet}
  {#snippet feedback()}
    {#if !current.paused}<Feedback {conflicts} {coordinates} />{/if}
  {/snippet}
  {#snippet controls()}<Controls {hand} />{/snippet}
</BoardLayout>

<style>
  .paused {
    align-items: center;
    justify-content: center;
    height: 100%;
  }
</style>
