<script lang="ts">
  import { isEmpty } from '@shared/board/position';
  import { onBoard, squareIndex, type Square } from '@shared/board/square';
  import { groupDigits, plural } from '@shared/words';
  import Board from '../../board/Board.svelte';
  import BoardGrid from '../../board/BoardGrid.svelte';
  import { squareNames } from '../../board/cell-names';
  import Marks from '../../board/Marks.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';
  import FromMyBoard from './FromMyBoard.svelte';
  import HeatTiles from './HeatTiles.svelte';

  const { explorer, settings } = useServices();

  const { census, filter, position } = $derived(explorer);
  const { size, queens, blocked } = $derived(position);
  const { counted, forecast: waiting, outOfReach } = $derived(census.of(filter));
  const heat = $derived(waiting ? undefined : counted?.heat);

  const fixed = $derived(queens.map((queen) => squareIndex(queen, size)));
  // Every solution uses a fixed queen's square, which would flatten the scale for the rest.
  const free = $derived(heat?.map((count, at) => (fixed.includes(at) ? 0 : count)));
  const used = $derived(free?.filter((count) => count > 0) ?? []);
  const [least, most] = $derived([Math.min(...used), Math.max(...used)]);

  const squares = $derived(squareNames(size, settings.chosen.coordinates));
  const states = $derived.by(() => {
    const all = squares.map((_, at) => (heat ? [plural(heat[at], 'solution')] : []));
    for (const at of fixed) all[at].unshift('fixed queen');
    for (const square of blocked) all[squareIndex(square, size)] = ['blocked'];
    return all.map((facts) => facts.join(', '));
  });
  const names = $derived(squares.map((square, at) => `${square}, ${states[at] || 'empty'}`));

  let pointed: Square | undefined = $state.raw();
  const reading = $derived.by(() => {
    if (!pointed || !onBoard(pointed, size)) return undefined;
    const at = squareIndex(pointed, size);
    return states[at] ? `${squares[at]}: ${states[at]}` : squares[at];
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
  <p class="line fixed soft dense digits legend">
    {#if waiting}
      {outOfReach ? 'Too many solutions to map' : 'The map waits for a count'}
    {:else if least < most}
      {groupDigits(least)}<i class={{ coloured: position.regions }}>
        <span class="unseen">to</span>
      </i>{groupDigits(most)}
      <span class="unseen">solutions to a square</span>
    {:else if used.length > 0}
      Each filled square: {plural(most, 'solution')}
    {/if}
  </p>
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
