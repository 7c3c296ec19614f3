<script lang="ts">
  import { emptyPosition, isEmpty } from '@shared/board/position';
  import { PUBLISHED_SOURCE, publishedTotal } from '@shared/gallery/published';
  import { roughCount, roughDuration, roughPercent } from '@shared/solver/count/rough';
  import { groupDigits, plural } from '@shared/words';
  import { useServices } from '../../state/services';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Working from '../../ui/Working.svelte';

  const { explorer } = useServices();

  const { census, filter, position, list } = $derived(explorer);
  const totals = $derived(census.of(filter));
  const { counted, forecast, counting, lookingUp } = $derived(totals);
  const published = $derived(forecast && !counted && !list.turn ? publishedTotal(position) : undefined);
  const exact = $derived(counted?.total ?? published);
  const figure = $derived(
    exact === undefined ? forecast && roughCount(forecast.estimate) : groupDigits(exact),
  );
  const rough = $derived(forecast !== undefined && exact === undefined);

  const stopped = $derived((forecast?.fraction ?? 0) > 0);

  const families = $derived(counted?.families && plural(counted.families, 'family', 'families'));
  // Where a count can be slow, the card keeps room for it, so that the heat map holds still under the pointer.
  const roomy = $derived(position.size >= 14);

  const caption = $derived.by(() => {
    const [noun, fit] = exact === 1 ? ['solution', 'fits'] : ['solutions', 'fit'];
    if (published) return `published in ${PUBLISHED_SOURCE}`;
    if (list.turn) return `the same after a ${list.turn} turn`;
    if (!counted) return rough ? 'solutions, an estimate' : 'solutions';
    if (!isEmpty(position))
      return `${census.whole ? `of ${groupDigits(census.whole.total)}` : noun} ${fit} this board`;
    return families && !roomy ? `${noun} · ${families}` : noun;
  });
</script>

<section class={['card tight fixed', { roomy }]} aria-label="Total">
  <div class="size">
    <SizeStepper size={position.size} onchange={(size: number) => explorer.look(emptyPosition(size))} />
  </div>
  <div role="status">
    <p class="figure" style:--letters={(figure?.length ?? 0) + (rough ? 2 : 0)}>
      {#if rough}<small>about</small>{/if}
      {figure ?? '…'}
    </p>
    <p class="soft caption" style:--letters={caption.length}>{caption}</p>
    {#if roomy && families}<p class="soft">{families}</p>{/if}
  </div>
  {#if totals.outOfReach}
    <p class="soft note">Counting them here would take more than a day.</p>
  {:else if forecast && counting.error}
    <Failure error={counting.error} onretry={() => totals.count()} />
  {:else if forecast}
    <Working
      label="Counting"
      running={counting.busy}
      fraction={counting.busy ? (counting.progress ?? forecast.fraction) : undefined}
      stopLabel="Stop counting"
      verb={stopped ? 'Carry on' : 'Count'}
      onstart={() => totals.count()}
      onstop={() => totals.pause()}
    >
      <p class="soft note">
        {counting.busy
          ? `About ${roughDuration(totals.seconds)} left`
          : stopped
            ? `${roughPercent(forecast.fraction)} counted`
            : `Takes about ${roughDuration(forecast.seconds)}`}
      </p>
    </Working>
  {:else if lookingUp.error}
    <Failure error={lookingUp.error} onretry={() => totals.start()} />
  {/if}
</section>

<style>
  .roomy {
    min-height: 12rem;
  }

  @media (height < 680px) {
    .roomy {
      gap: var(--gap-hair);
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
    font-size: min(var(--font-figure), 165cqw / var(--letters));
    line-height: 2.3rem;
    white-space: nowrap;
  }

  .caption {
    font-size: min(1rem, 200cqw / var(--letters));
    line-height: 1.45rem;
  }

  small {
    font-size: max(0.55em, var(--font-dense));
    font-weight: 550;
  }
</style>
