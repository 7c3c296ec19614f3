<script lang="ts">
  import { countPairs, type Conflict } from '@shared/board/conflict';
  import { LANE_FORMULA } from '@shared/board/lane';
  import { squareName, type Coordinates } from '@shared/board/square';
  import { listOf, plural, signed } from '@shared/words';

  interface Props {
    conflicts: readonly Conflict[];
    size: number;
    coordinates: Coordinates;
  }

  const { conflicts, size, coordinates }: Props = $props();

  const MOST_LANES = 6;
  const MOST_QUEENS = 3;
  const KINDS = { row: 'a row', column: 'a column', diagonal: 'a diagonal', antiDiagonal: 'a diagonal' };

  const named = $derived(conflicts.length > MOST_LANES ? conflicts.slice(0, MOST_LANES - 1) : conflicts);
  const unnamed = $derived(countPairs(conflicts.slice(named.length)));

  function rivals({ queens }: Conflict): string {
    const shown = queens.length > MOST_QUEENS ? queens.slice(0, MOST_QUEENS - 1) : queens;
    const others = queens.length - shown.length;
    const names = shown.map((queen) => squareName(queen, size, coordinates));
    return listOf(others > 0 ? [...names, `${others} more`] : names);
  }
</script>

<section class="card danger" aria-label="Conflicts">
  <h2>{plural(countPairs(conflicts), 'conflict')}</h2>
  <ul>
    {#each named as conflict, at (at)}
      <li>
        <span>{rivals(conflict)} share {KINDS[conflict.lane.kind]}</span>
        <code class="soft">{LANE_FORMULA[conflict.lane.kind]} = {signed(conflict.lane.index)}</code>
      </li>
    {/each}
    {#if unnamed > 0}<li class="soft">and {plural(unnamed, 'more pair')} in other lanes</li>{/if}
  </ul>
</section>

<style>
  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.75rem;
  }

  code {
    white-space: nowrap;
    word-spacing: -0.25em;
  }
</style>
