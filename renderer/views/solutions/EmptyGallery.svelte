<!-- @component Says why there are no solutions, and offers a way on. -->
<script lang="ts">
  import { findConflicts } from '@shared/board/conflict';
  import { isEmpty } from '@shared/board/position';
  import { sizeName } from '@shared/board/size';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';

  const { explorer, settings } = useServices();

  const TOO_SMALL: Partial<Record<number, string>> = {
    2: 'Wherever the first queen stands, she attacks all three other squares.',
    3: 'Wherever the middle row’s queen stands, the other two rows cannot both have one.',
  };

  const { position, list } = $derived(explorer);
  const { size, queens, regions } = $derived(position);
  const tooSmall = $derived(regions ? undefined : TOO_SMALL[size]);
  const conflict = $derived(findConflicts(position).at(0));
  const latest = $derived(queens.at(-1));
  const names = $derived(settings.namesOn(position));
  /** The turn, if the board may have solutions without it. */
  const turn = $derived(tooSmall || conflict || explorer.census.totalOf('all') === 0 ? undefined : list.turn);
</script>

<section class="stack grow centred" aria-label="No solutions">
  <div class="picture">
    <Board {position} lettered={settings.chosen.regionLetters}>
      <Pieces rules={position} given={queens} />
    </Board>
  </div>
  <div class="stack tight" role="status">
    {#if tooSmall}
      <h2>{sizeName(size)} has no solutions</h2>
      <p class="soft">{tooSmall}</p>
    {:else if conflict}
      {const [one, other] = $derived(conflict.queens.map(names.square))}
      <h2>These queens attack each other</h2>
      <p class="soft">{one} and {other} share {names.zone(conflict.zone)}, so no solution has both.</p>
    {:else if turn}
      <h2>No solution looks the same after a {turn} turn</h2>
      <p class="soft">
        {#if turn === 'quarter' && size % 4 > 1}
          Its queens would come in fours, with at most one more in the centre, and {size} queens cannot.
        {:else}
          The search has tried every symmetric way to fill {isEmpty(position)
            ? sizeName(size)
            : 'this board'}.
        {/if}
      </p>
    {:else}
      <h2>{latest ? 'No solution has these queens' : 'This board has no solutions'}</h2>
      <p class="soft">
        {latest ? 'The other queens cannot all fit around them.' : 'The queens cannot all fit on it.'}
      </p>
    {/if}
  </div>
  <div class="row">
    {#if tooSmall}
      <button class="primary" data-home onclick={() => explorer.showAll(4)}>Show {sizeName(4)}</button>
    {:else if turn}
      <button class="primary" data-home onclick={() => explorer.setFilter('all')}>Show all solutions</button>
    {:else}
      {#if latest}
        <button class="primary" onclick={() => explorer.toggleQueen(latest)}>
          Remove {names.square(latest)}
        </button>
      {/if}
      <button data-home onclick={() => explorer.showAll(size)}>Clear the board</button>
    {/if}
  </div>
</section>

<style>
  section {
    min-height: 0;
    text-align: center;
  }

  .picture {
    flex: 0 1 16rem;
    width: 100%;
  }

  [role='status'] {
    max-width: 28rem;
    text-wrap: balance;
  }

  h2 {
    font-size: var(--font-subtitle);
  }
</style>
