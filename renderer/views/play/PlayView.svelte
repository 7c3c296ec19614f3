<script lang="ts">
  import { positionOf, withoutPieces } from '@shared/board/attempt';
  import { findConflicts } from '@shared/board/conflict';
  import { attemptWith } from '@shared/play/move';
  import { pencilQueens } from '@shared/play/pencil';
  import { pictureOfHint } from '@shared/hint/hint-picture';
  import { aidsFor } from '../../board/aids';
  import Rule from '../../board/Rule.svelte';
  import { isDialogOpen, isMenuOpen } from '../../desktop/keys';
  import { useServices } from '../../state/services';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { shortWindow } from '../../ui/short-window';
  import Controls from './Controls.svelte';
  import Feedback from './Feedback.svelte';
  import PlayBoard from './PlayBoard.svelte';
  import StatusCard from './StatusCard.svelte';
  import ToolOffer from './ToolOffer.svelte';

  const { current, hand, settings, assistant, tutor } = useServices();

  const SECOND_CLICK_MS = 700;

  const attempt = $derived(
    hand.marks === current.marks ? current.attempt : attemptWith(current.puzzle, hand.marks),
  );
  const conflicts = $derived(findConflicts(positionOf(attempt)));
  const { shown } = $derived(assistant);
  const picture = $derived(
    shown?.kind === 'hint'
      ? pictureOfHint(shown.hint, current.puzzle, shown.stage, shown.step)
      : tutor.picture,
  );
  const drawn = $derived(picture ? withoutPieces(attempt, picture.gone) : attempt);
  const pencil = $derived(pencilQueens(current));
  // A hint knows nothing of the pencil.
  const { attacked, threatened, stuck } = $derived(aidsFor(drawn, shown?.kind === 'hint' ? [] : pencil));
  const isStuck = $derived(
    settings.chosen.showStuck && stuck.length > 0 && conflicts.length === 0 && !picture,
  );
  let staysStuck = $state(false);
  const aids = $derived({
    // A hint's reasoning is about open squares, so it shows the attacked ones whatever the setting.
    attacked: settings.chosen.showDots || picture ? attacked : [],
    threatened,
    stuck: isStuck && (staysStuck || hand.tool !== 'cross') ? stuck : [],
  });

  // With the Cross tool a queen starts as a cross, often on the last open square. That must raise no alarm.
  $effect(() => {
    staysStuck = false;
    const timer = isStuck ? setTimeout(() => (staysStuck = true), SECOND_CLICK_MS) : undefined;
    return () => clearTimeout(timer);
  });

  /** Escape puts the card away, unless it has something nearer to close. */
  function onkeydown({ key, defaultPrevented }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented && !isDialogOpen() && !isMenuOpen()) assistant.dismiss();
  }
</script>

<svelte:window {onkeydown} />

{#snippet rule()}<Rule of={current.puzzle} />{/snippet}

<BoardLayout caption={shortWindow.current ? rule : undefined}>
  {#snippet board()}
    {#if current.paused}
      <div class="stack centred paused">
        <h2 class="figure">Paused</h2>
        <p class="soft">The board is hidden while the clock is stopped.</p>
        <button class="primary" data-home onclick={() => current.togglePause()}>Resume</button>
      </div>
    {:else}
      <PlayBoard {attempt} {drawn} {picture} {conflicts} {pencil} {aids} />
    {/if}
  {/snippet}
  {#snippet status()}<StatusCard>
      {#if !shortWindow.current}{@render rule()}{/if}
    </StatusCard>{/snippet}
  {#snippet feedback()}
    {#if !current.paused}<Feedback {conflicts} {pencil} stuck={aids.stuck} /><ToolOffer />{/if}
  {/snippet}
  {#snippet controls()}<Controls />{/snippet}
</BoardLayout>

<style>
  .paused {
    height: 100%;
  }
</style>
