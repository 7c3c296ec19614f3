<!-- @component Says why there are no solutions, and offers a way on. -->
<script lang="ts">
  import { findConflicts } from '@shared/board/conflict';
  import { namesOn } from '@shared/board/names';
  import { emptyPosition, type Position } from '@shared/board/position';
  import { sizeName } from '@shared/board/size';
  import { squareName, type Square } from '@shared/board/square';
  import Board from '../../board/Board.svelte';
  import Pieces from '../../board/Pieces.svelte';
  import { useServices } from '../../state/services';
  import type { Explorer } from '../../state/solutions/explorer.svelte';

  const { explorer, onlook }: { explorer: Explorer; onlook: (position: Position) => void } = $props();
  const { chosen } = useServices().settings;

  const TOO_SMALL: Partial<Record<number, string>> = {
    2: 'Wherever the first queen stands, she attacks all three other squares.',
    3: 'Wherever the middle row’s queen stands, the other two rows cannot both have one.',
  };

  const { size, queens } = $derived(explorer.position);
  const tooSmall = $derived(TOO_SMALL[size]);
  const conflict = $derived(findConflicts(explorer.position).at(0));
  const latest = $derived(queens.at(-1));
  const name = (square: Square): string => squareName(square, size, chosen.coordinates);
</script>

<section class="stack" aria-label="No solutions">
  <div class="picture">
    <Board position={explorer.position}><Pieces rules={explorer.position} given={queens} /></Board>
  </div>
  <div class="stack" role="status">
    {#if tooSmall}
      <h2>{sizeName(size)} has no solutions</h2>
      <p class="soft">{tooSmall}</p>
    {:else if conflict}
      {const [one, other] = $derived(conflict.queens)}
      <h2>These pins are in conflict</h2>
      <p class="soft">
        {name(one)} and {name(other)} share {namesOn(explorer.position, chosen.coordinates).zone(
          conflict.zone,
        )}, so no solution has both.
      </p>
    {:else}
      <h2>{latest ? 'These pins lead nowhere' : 'This board has no solutions'}</h2>
      <p class="soft">
        {latest
          ? 'No two of them share a lane, but the other queens cannot all fit around them.'
          : 'The queens cannot all fit around its blocked squares.'}
      </p>
    {/if}
  </div>
  <div class="row">
    {#if tooSmall}
      <button class="primary" onclick={() => onlook(emptyPosition(4))}>Show {sizeName(4)}</button>
    {:else}
      {#if latest}
        <button class="primary" onclick={() => explorer.togglePin(latest)}>Unpin {name(latest)}</button>
      {/if}
      <button onclick={() => explorer.clearPins()}>Show all solutions</button>
    {/if}
  </div>
</section>

<style>
  section {
    flex: 1;
    align-items: center;
    justify-content: center;
    min-height: 0;
    text-align: center;
  }

  .picture {
    flex: 0 1 16rem;
    width: 100%;
  }

  [role='status'] {
    gap: 0.3rem;
    max-width: 28rem;
  }

  h2 {
    font-size: 1.35rem;
  }
</style>
