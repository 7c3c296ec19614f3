<!-- @component The queens, with each conflict's zone drawn across the board and stronger between its queens. -->
<script lang="ts">
  import { findConflicts, type Conflict } from '@shared/board/conflict';
  import { squaresIn, type Rules } from '@shared/board/rules';
  import type { Square } from '@shared/board/square';
  import Queens from './Queens.svelte';
  import { outline, span } from './shapes';
  import Zones from './Zones.svelte';

  interface Props {
    rules: Rules;
    queens?: readonly Square[];
    given?: readonly Square[];
    /** For a caller that has already found them, among these very squares. */
    conflicts?: readonly Conflict[];
  }

  const {
    rules,
    queens = [],
    given = [],
    conflicts = findConflicts({ ...rules, queens: [...given, ...queens] }),
  }: Props = $props();
  const troubled = $derived(new Set(conflicts.flatMap((conflict) => conflict.queens)));
  const calm = (queen: Square): boolean => !troubled.has(queen);
  const inRegion = ({ zone }: Conflict): boolean => zone.kind === 'region';
</script>

<Zones zones={conflicts.map(({ zone }) => zone)} {rules} colour="var(--danger)" opacity={0.17} />
<path
  class="clash"
  d={conflicts.map((conflict) => (inRegion(conflict) ? '' : span(conflict.queens))).join('')}
/>
<path
  class="region"
  d={conflicts
    .filter(inRegion)
    .map(({ zone }) => outline(squaresIn(rules, zone)))
    .join('')}
/>
<Queens squares={given.filter(calm)} look="given" />
<Queens squares={queens.filter(calm)} />
<!-- Her ring would cover a given queen's frame, so the frame grows to hold it. -->
{#each given.filter((queen) => troubled.has(queen)) as { row, col }, at (at)}
  <rect class="given-frame" x={col + 0.02} y={row + 0.02} width="0.96" height="0.96" rx="0.1" />
{/each}
<!-- Oldest first, so that a move changes only its own row. -->
<Queens squares={[...given, ...queens].filter((queen) => troubled.has(queen))} look="conflict" />

<style>
  .clash {
    stroke: var(--danger);
    stroke-width: 0.32;
    stroke-opacity: 0.42;
  }

  .given-frame {
    fill: var(--queen);
    fill-opacity: 0.25;
    stroke: var(--queen);
    stroke-width: 0.04;
  }

  .region {
    stroke: var(--danger);
    stroke-width: 0.09;
    stroke-linecap: round;
  }
</style>
