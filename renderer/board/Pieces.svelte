<!-- @component The queens, with each conflict's lane drawn across the board and stronger between its queens. -->
<script lang="ts">
  import { findConflicts, type Conflict } from '@shared/board/conflict';
  import type { Square } from '@shared/board/square';
  import Lanes from './Lanes.svelte';
  import Queens from './Queens.svelte';
  import { span, tiles } from './shapes';

  interface Props {
    size: number;
    queens: readonly Square[];
    given?: readonly Square[];
    /** For a caller that has already found them, among these very squares. */
    conflicts?: readonly Conflict[];
  }

  const {
    size,
    queens,
    given = [],
    conflicts = findConflicts({ size, queens: [...given, ...queens] }),
  }: Props = $props();

  const troubled = $derived(new Set(conflicts.flatMap((conflict) => conflict.queens)));
  const calm = (queen: Square): boolean => !troubled.has(queen);
</script>

<Lanes
  lanes={conflicts.flatMap(({ zone: { kind, index } }) =>
    kind === 'region' || kind === 'corner' ? [] : { kind, index },
  )}
  {size}
  colour="var(--danger)"
  opacity={0.17}
/>
<path class="clash" d={conflicts.map((conflict) => span(conflict.queens)).join('')} />
<Queens squares={given.filter(calm)} look="given" />
<Queens squares={queens.filter(calm)} />
<path d={tiles(given.filter((queen) => troubled.has(queen)))} fill="var(--queen)" />
<!-- Oldest first, so that a move changes only its own row. -->
<Queens squares={[...given, ...queens].filter((queen) => troubled.has(queen))} look="conflict" />

<style>
  .clash {
    stroke: var(--danger);
    stroke-width: 0.32;
    stroke-opacity: 0.42;
  }
</style>
