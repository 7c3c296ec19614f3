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
      <dt class="soft dense">{name}</dt>
      <dd class="note digits"><strong>{groupDigits(counters[counter])}</strong></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 6fr 6fr 6.6fr 4fr;
    column-gap: var(--gap-near);
    padding-top: 0.45rem;
    border-top: 1px solid var(--rule);
    white-space: nowrap;
  }
</style>
