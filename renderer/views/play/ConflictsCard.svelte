<script lang="ts">
  import { countPairs, type Conflict } from '@shared/board/conflict';
  import type { Names } from '@shared/board/names';
  import { listOf, plural } from '@shared/words';

  interface Props {
    conflicts: readonly Conflict[];
    names: Names;
  }

  const { conflicts, names }: Props = $props();

  const MOST_LINES = 6;
  const MOST_QUEENS = 3;

  const named = $derived(conflicts.length > MOST_LINES ? conflicts.slice(0, MOST_LINES - 1) : conflicts);
  const pairs = $derived(countPairs(conflicts));
  const unnamed = $derived(pairs - countPairs(named));

  function rivals({ queens }: Conflict): string {
    const shown = queens.length > MOST_QUEENS ? queens.slice(0, MOST_QUEENS - 1) : queens;
    const others = queens.length - shown.length;
    const squares = shown.map(names.square);
    return listOf(others > 0 ? [...squares, `${others} more`] : squares);
  }
</script>

<section class="card danger" aria-label="Conflicts">
  <h2>{plural(pairs, 'conflict')}</h2>
  <ul>
    {#each named as conflict, at (at)}
      <li>{rivals(conflict)} share {names.zone(conflict.zone)}</li>
    {/each}
    {#if unnamed > 0}<li class="soft">and {plural(unnamed, 'more pair')}</li>{/if}
  </ul>
</section>
