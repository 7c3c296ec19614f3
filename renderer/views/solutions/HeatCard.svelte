<script lang="ts">
  import { isEmpty } from '@shared/board/position';
  import { onBoard, squareIndex, type Square } from '@shared/board/square';
  import { roughCount, roughDuration } from '@shared/solver/count/rough';
  import { groupDigits, plural } from '@shared/words';
  import Board from '../../board/Board.svelte';
  import BoardGrid from '../../board/BoardGrid.svelte';
  import { squareNames } from '../../board/cell-names';
  import Marks from '../../board/Marks.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';
  import type { Explorer } from '../../state/solutions/explorer.svelte';
  import FromMyBoard from './FromMyBoard.svelte';
  import HeatTiles from './HeatTiles.svelte';
  import Working from '../../ui/Working.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const { settings } = useServices();

  const { totals, position } = $derived(explorer);
  const { size, queens, blocked } = $derived(position);
  const { counted, heat, exactHeat: exact, mapping } = $derived(totals);

  const waiting = $derived(totals.forecast !== undefined && !counted);

  const fixed = $derived(queens.map((queen) => squareIndex(queen, size)));
  // Every solution uses a fixed queen's square, which would flatten the scale for the rest.
  const free = $derived(heat?.map((count, at) => (fixed.includes(at) ? 0 : count)));
  const used = $derived(free?.filter((count) => count > 0) ?? []);
  const [least, most] = $derived([Math.min(...used), Math.max(...used)]);

  const squares = $derived(squareNames(size, settings.chosen.coordinates));
  const names = $derived.by(() => {
    const states = squares.map((_, at) => (exact ? plural(exact[at], 'solution') : 'empty'));
    for (const at of fixed) states[at] = exact ? `fixed queen, ${states[at]}` : 'fixed queen';
    for (const square of blocked) states[squareIndex(square, size)] = 'blocked';
    return states.map((state, at) => `${squares[at]}, ${state}`);
  });

  let pointed: Square | undefined = $state.raw();
  const reading = $derived.by(() => {
    if (!pointed || !onBoard(pointed, size)) return undefined;
    const at = squareIndex(pointed, size);
    if (heat && !exact) return `${squares[at]}: about ${roughCount(heat[at])}`;
    return names[at].replace(', empty', '').replace(', ', ': ');
  });
</script>

<section class={['card tight', { fine: size > 13 }]} aria-label="Where queens stand">
  <h2>Where queens stand</h2>
  <div class="map">
    <Board {position}>
      {#if !waiting}<HeatTiles {position} heat={free} {least} {most} />{/if}
      <Pieces rules={position} given={queens} />
      {#snippet live()}
        <Marks squares={pointed ? [pointed] : []} shape="outline" colour="var(--text)" />
      {/snippet}
      {#snippet overlay()}
        <BoardGrid
          {size}
          label="Heat map"
          {names}
          onactivate={(square: Square) => explorer.toggleQueen(square)}
          onpoint={(square: Square | undefined) => (pointed = square)}
        />
      {/snippet}
    </Board>
  </div>
  {#if counted?.total && !exact && (counted.heatSeconds > 0 || !mapping.busy)}
    <Working
      label="Mapping"
      running={mapping.busy}
      fraction={mapping.busy ? (mapping.progress?.fraction ?? 0) : undefined}
      stopLabel="Stop mapping"
      error={mapping.error}
      verb="Draw"
      onstart={() => totals.map()}
      onstop={() => totals.stop()}
    >
      <p class="soft note">
        {mapping.busy ? 'Filling in…' : `Takes about ${roughDuration(counted.heatSeconds)}`}
      </p>
    </Working>
  {:else if used.length > 0}
    <p class="line fixed soft dense digits legend">
      {#if least < most}
        {groupDigits(least)}<i class={{ coloured: position.regions }}>
          <span class="unseen">to</span>
        </i>{groupDigits(most)}
        <span class="unseen">solutions to a square</span>
      {:else}
        Each filled square: {plural(most, 'solution')}
      {/if}
    </p>
  {:else}
    <p class="line fixed soft dense digits legend">
      {totals.outOfReach ? 'Too many solutions to map' : waiting ? 'The map waits for a count' : ''}
    </p>
  {/if}
  <p class={['reading digits', { soft: !reading }]}>{reading ?? 'Click a square to fix a queen'}</p>
  <div class="line tight filled actions">
    <FromMyBoard />
    {#if !isEmpty(position)}
      <button class="small" aria-label="Clear the board" onclick={() => explorer.showAll(size)}>Clear</button>
    {/if}
  </div>
</section>

<style>
  /* In a short window the map gives up some height before the column has to scroll. */
  section {
    min-height: 19.5rem;
    --coolest: color-mix(in oklab, var(--accent) 20%, var(--card));
  }

  .fine {
    min-height: 23.5rem;
  }

  @media (height < 680px) {
    section {
      gap: var(--gap-hair);
    }

    .fine {
      min-height: 20.5rem;
    }
  }

  .map {
    height: calc(100cqw - 2rem);
    min-height: 0;
  }

  .actions > :global(button) {
    padding: 0 0.3rem;
  }

  .legend {
    min-height: 2rem;
  }

  i {
    flex: 1;
    height: 0.5rem;
    border-radius: 1rem;
    background: linear-gradient(to right in oklab, var(--coolest), var(--accent));
    forced-color-adjust: none;
  }

  .reading {
    font-size: min(var(--font-note), 6cqw);
  }
</style>
