<script lang="ts">
  import { emptyPosition, type Position } from '@shared/board/position';
  import { roughCount, roughDuration } from '@shared/solver/rough';
  import { groupDigits } from '@shared/words';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import type { Explorer } from '../../state/solutions/explorer.svelte';
  import Failure from './Failure.svelte';
  import Task from './LongWork.svelte';

  const { explorer, onlook }: { explorer: Explorer; onlook: (position: Position) => void } = $props();

  const { census, position, pinned, whole } = $derived(explorer);
  const { counted, forecast, counting, lookUp } = $derived(census);
  const figure = $derived(counted ? groupDigits(counted.total) : forecast && roughCount(forecast.estimate));

  const families = $derived(counted?.families && `${groupDigits(counted.families)} up to symmetry`);
  // Where a count can be slow, the card keeps room for it, so that the heat map holds still under the pointer.
  const roomy = $derived(position.size >= 14);

  const caption = $derived.by(() => {
    if (!counted) return forecast ? 'solutions, an estimate' : 'solutions';
    const [noun, verb] = counted.total === 1 ? ['solution', 'fits'] : ['solutions', 'fit'];
    if (pinned) return whole ? `of ${groupDigits(whole.total)} ${verb} your pins` : `${noun} with your pins`;
    return families && !roomy ? `${noun} · ${families}` : noun;
  });
</script>

<section class={['card', { roomy }]} aria-label="Total">
  <div class="size">
    <SizeStepper size={position.size} onchange={(size: number) => onlook(emptyPosition(size))} />
  </div>
  <div role="status">
    <p class="figure" style:--letters={(figure?.length ?? 0) + (counted ? 0 : 2)}>
      {#if forecast && !counted}<small>about</small>{/if}
      {figure ?? '…'}
    </p>
    <p class="soft caption" style:--letters={caption.length}>{caption}</p>
    {#if roomy && families}<p class="soft">{families}</p>{/if}
  </div>
  {#if forecast && !counted}
    <Task
      label="Counting"
      running={counting.busy}
      fraction={counting.progress?.fraction}
      note={counting.busy
        ? `About ${roughDuration(counting.progress?.secondsLeft ?? forecast.seconds)} left`
        : `Takes about ${roughDuration(forecast.seconds)}`}
      error={counting.error}
      verb="Count"
      onstart={() => census.count()}
      onstop={() => census.stop()}
    />
  {:else if lookUp.error}
    <Failure error={lookUp.error} onretry={() => census.begin()} />
  {/if}
</section>

<style>
  section {
    flex: none;
    gap: 0.35rem;
  }

  .roomy {
    min-height: 12rem;
  }

  @media (height < 680px) {
    .roomy {
      gap: 0.15rem;
      min-height: 10.2rem;
    }
  }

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

  .caption {
    font-size: min(1rem, 200cqw / var(--letters));
    line-height: 1.45rem;
  }

  small {
    font-size: max(0.55em, 0.86rem);
    font-weight: 550;
  }
</style>
