<script lang="ts">
  import { emptyPosition, type Position } from '@shared/board/position';
  import { roughCount, roughDuration } from '@shared/solver/rough';
  import { groupDigits } from '@shared/words';
  import SizeStepper from '../ui/SizeStepper.svelte';
  import type { Explorer } from './explorer.svelte';
  import Task from './Task.svelte';

  const { explorer, onlook }: { explorer: Explorer; onlook: (position: Position) => void } = $props();

  const { census, position, pinned, whole } = $derived(explorer);
  const { counted, forecast, counting, lookUp } = $derived(census);
  const figure = $derived(counted ? groupDigits(counted.total) : forecast && roughCount(forecast.estimate));

  const caption = $derived.by(() => {
    if (!counted) return forecast ? 'solutions, an estimate' : 'solutions';
    const noun = counted.total === 1 ? 'solution' : 'solutions';
    if (pinned) return whole ? `of ${groupDigits(whole.total)} fit your pins` : `${noun} with your pins`;
    return counted.families ? `${noun} · ${groupDigits(counted.families)} up to symmetry` : noun;
  });
</script>

<section class="card" aria-label="Total">
  <div class="size">
    <SizeStepper size={position.size} onchange={(size) => onlook(emptyPosition(size))} />
  </div>
  <div role="status">
    <p class="figure" style:--letters={(figure?.length ?? 0) + (counted ? 0 : 3)}>
      {#if forecast && !counted}<small>about</small>{/if}
      {figure ?? '…'}
    </p>
    <p class="soft">{caption}</p>
  </div>
  {#if forecast && !counted}
    <Task
      label="Counting"
      running={counting.busy}
      fraction={counting.progress?.fraction}
      note={counting.busy
        ? `About ${roughDuration(counting.progress?.secondsLeft ?? forecast.seconds)} left`
        : `A count would take about ${roughDuration(forecast.seconds)}.`}
      error={counting.error}
      verb="Count"
      onstart={() => census.count()}
      onstop={() => census.stop()}
    />
  {:else if lookUp.error}
    <p class="error" role="alert">{lookUp.error}</p>
    <button class="small" onclick={() => census.begin()}>Try again</button>
  {/if}
</section>

<style>
  .size :global(.controls) {
    justify-content: space-between;
  }

  [role='status'] {
    container-type: inline-size;
  }

  .figure {
    /* A long total shrinks to stay on its line. */
    font-size: min(2rem, 165cqw / var(--letters));
    line-height: 2.3rem;
    white-space: nowrap;
  }

  small {
    font-size: 0.55em;
    font-weight: 550;
  }
</style>
