<script lang="ts">
  import Chart from './Chart.svelte';
  import type { Comparison } from './comparison.svelte';
  import { shortCount, timeText } from './units';
  import Figures from './Figures.svelte';
  import Measure from './Measure.svelte';

  const { comparison }: { comparison: Comparison } = $props();
  const { measurements } = $derived(comparison);

  $effect(() => () => comparison.stop());
</script>

<div class="compare">
  <Measure {comparison} />
  <Figures {measurements} />
  <Chart
    title="Checks made"
    note="Each counts its own kind of check: see Figures. A line up is ten times as many."
    {measurements}
    figure="checks"
    span={[1, 1e9]}
    format={shortCount}
  />
  <Chart
    title="Time taken"
    note="Quick counts are repeated, and the best is kept. A line up is ten times as long."
    {measurements}
    figure="milliseconds"
    span={[0.001, 1000]}
    format={timeText}
  />
</div>

<style>
  .compare {
    display: grid;
    flex: 1;
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    gap: var(--gap);
  }

  @media (width < 1000px) {
    .compare > :global(:nth-child(-n + 2)) {
      grid-column: 1 / -1;
    }
  }
</style>
