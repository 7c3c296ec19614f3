<!-- @component Where a win leaves its chapter. The win that ends one, or the whole journey, earns a medal. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { clockText } from '@shared/play/clock';
  import { completedBy, stepAfter, winOf, winsIn } from '@shared/library/journey';
  import type { StepWin } from '@shared/records/records';
  import { chapterName, chapterNumber, puzzleOf, STEPS, stepsIn, type Step } from '@shared/journey/steps';
  import QueenIcon from '../../board/QueenIcon.svelte';

  const { step, wins }: { step: Step; wins: readonly StepWin[] } = $props();

  const { chapter } = $derived(step);
  const completed = $derived(completedBy(step, wins));
  const next = $derived(stepAfter(puzzleOf(step), wins));
  const steps = $derived(completed === 'journey' ? STEPS : stepsIn(chapter));
  const won = $derived(completed === 'journey' ? wins : winsIn(chapter, wins));
  const time = $derived(clockText(won.reduce((sum, win) => sum + win.elapsedMs, 0)));
  const alone = $derived(won.filter((win) => !win.helped).length);
  const onYourOwn = $derived(alone > 0 ? `, ${alone === won.length ? 'all' : alone} on your own` : '');
</script>

<div class={['stack tight progress', completed]}>
  {#if completed}
    <div class="line">
      <span class="coin gold medal">
        {#if completed === 'journey'}<Trophy />{:else}<Award />{/if}
      </span>
      <p>
        <strong class="block">
          {completed === 'journey'
            ? 'You have finished the journey!'
            : `Chapter ${chapterNumber(chapter)} complete: ${chapter.title}`}
        </strong>
        {won.length} boards in {time}{onYourOwn}.
      </p>
    </div>
  {:else}
    <p class="row apart soft">
      <span>{chapterName(chapter)}</span><span>{won.length} of {steps.length}</span>
    </p>
  {/if}
  <div class="crowns" aria-hidden="true">
    {#each steps as each, at (each.number)}
      <span
        class={{ won: winOf(each, wins), hop: completed ?? each === step }}
        style:--turn={at / steps.length}
      >
        <QueenIcon />
      </span>
    {/each}
  </div>
  {#if completed === 'chapter' && next}<p>Next: {chapterName(next.chapter)}</p>{/if}
</div>

<style>
  .progress {
    container-type: inline-size;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--page);
  }

  .chapter,
  .journey {
    background: color-mix(in oklab, var(--gold) 20%, var(--card));
  }

  .medal {
    width: 3rem;
    font-size: var(--font-title);
    animation: hop 0.6s ease-out;
  }

  .crowns {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    justify-items: center;
    color: var(--rule);
    font-size: 8.5cqw;
    line-height: 0;
  }

  .journey .crowns {
    grid-template-columns: repeat(16, 1fr);
    row-gap: var(--gap-hair);
    font-size: 4.8cqw;
  }

  .won {
    color: var(--accent);
  }

  .won.hop {
    animation: hop 0.45s calc(0.2s + var(--turn) * 0.7s) ease-out;
  }

  @keyframes hop {
    40% {
      scale: 1.35;
    }
  }
</style>
