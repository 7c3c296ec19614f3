<!-- @component A chapter's puzzles in a row, each pictured, and each a button. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { clockText } from '@shared/play/clock';
  import { winOf } from '@shared/library/journey';
  import type { StepWin } from '@shared/records/records';
  import type { Chapter } from '@shared/journey/chapters';
  import { puzzleOf, stepsIn, type Step } from '@shared/journey/steps';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import { useServices } from '../../../state/services';

  interface Props {
    chapter: Chapter;
    wins: readonly StepWin[];
    /** The one that Continue leads to. */
    next?: Step;
    /** Until then, the pictures only take their room. */
    drawn: boolean;
  }

  const { chapter, wins, next, drawn }: Props = $props();
  const { opener } = useServices();

  const verb = $derived(wins.length > 0 || next?.number !== 1 ? 'Continue' : 'Start');

  function caption(step: Step, win?: StepWin): string {
    if (step === next) return verb;
    if (step.lesson !== undefined) return 'Lesson';
    return win ? clockText(win.elapsedMs) : String(step.number);
  }

  function label(step: Step, win?: StepWin): string {
    const isLesson = step.lesson !== undefined;
    const name = `${isLesson ? 'Lesson' : 'Puzzle'}, no. ${step.number}`;
    if (!win) return step === next ? `${verb}: ${name}` : name;
    if (isLesson) return `${name}, solved`;
    return `${name}, solved in ${clockText(win.elapsedMs)}${win.helped ? ' with help' : ''}`;
  }
</script>

<div class="strip">
  <ul class="grid hair">
    {#each stepsIn(chapter) as step (step.number)}
      {const win = $derived(winOf(step, wins))}
      <li>
        <button
          class={['option hair digits', { won: win, selected: step === next }]}
          aria-label={label(step, win)}
          title={label(step, win)}
          data-home={step === next ? '' : undefined}
          onclick={() => opener.open({ step: step.number })}
        >
          <span class="picture">
            {#if drawn}<Thumbnail position={puzzleOf(step)} />{/if}
          </span>
          <span class="line hair">
            {#if win}<Check strokeWidth={3} />{/if}{caption(step, win)}
          </span>
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .strip {
    container-type: inline-size;
    margin-inline: -0.35rem;
  }

  ul {
    --columns: 8;
  }

  button {
    flex-direction: column;
    width: 100%;
    padding: 0.3rem 0.3rem 0.1rem;
    color: var(--text-soft);
    font-size: min(1rem, 2.1cqw);
    font-weight: 450;
  }

  .picture {
    width: 100%;
    aspect-ratio: 1;
    border-radius: 0.25rem;
    background: var(--page);
  }

  .won {
    color: var(--advice);
    font-weight: 550;
  }

  .selected {
    color: var(--accent);
    font-weight: 650;
  }

  @container (width < 34rem) {
    ul {
      --columns: 4;
    }

    button {
      font-size: 1rem;
    }
  }
</style>
