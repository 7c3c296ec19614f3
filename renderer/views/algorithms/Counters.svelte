<script lang="ts">
  import type { Counters } from '@shared/algorithms/trail';
  import { groupDigits } from '@shared/words';

  const { counters }: { counters: Counters } = $props();

  const COUNTERS = [
    ['tried', 'Squares tried'],
    ['checks', 'Checks'],
    ['placed', 'Queens placed'],
    ['solutions', 'Solutions'],
  ] as const;
</script>

<dl>
  {#each COUNTERS as [counter, name] (counter)}
    <div>
      <dt class="soft">{name}</dt>
      <dd>{groupDigits(counters[counter])}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 6fr 6fr 6.6fr 4fr;
    column-gap: 0.4rem;
    padding-top: 0.45rem;
    border-top: 1px solid var(--rule);
    white-space: nowrap;
  }

  dt {
    font-size: 0.82rem;
  }

  dd {
    font-size: 0.93rem;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
</style>
