<script lang="ts">
  import { SMALLEST_TRIAL } from '@shared/algorithms/contenders';
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import { groupDigits } from '@shared/words';
  import { onMount } from 'svelte';
  import { useServices } from '../../../state/services';
  import SizeStepper from '../../../ui/SizeStepper.svelte';
  import Chart from './Chart.svelte';
  import Key from './Key.svelte';
  import Measure from './Measure.svelte';
  import { ratioText, shortCount, timeText } from './units';

  const { comparison } = useServices();
  const { measurements, largest } = $derived(comparison);

  /** The size in the keys. It follows the measuring, and can be turned back. */
  let size = $derived(largest);
  const column = $derived(measurements.filter((each) => each.size === size));
  const fastest = $derived(Math.min(...column.map(({ milliseconds }) => milliseconds)));

  onMount(() => {
    void comparison.measureQuickSizes();
    return () => comparison.stop();
  });
</script>

<div class="grid grow compare">
  <Measure />
  {#if measurements.length > 0}
    <Chart
      title="Checks made"
      note="Each search counts its own kind of check. Each grid line is ten times the one below."
      {measurements}
      figure="checks"
      span={[1, 1e9]}
      format={shortCount}
    >
      <Key {size} {column} remarkHeading="A check is">
        {#snippet remark({ contender })}{DESCRIPTIONS[contender].check}{/snippet}
        {#snippet figure({ checks })}{groupDigits(checks)}{/snippet}
      </Key>
    </Chart>
    <Chart
      title="Time taken"
      note="Fewer checks can take longer: a look-up in a set costs more than a comparison."
      {measurements}
      figure="milliseconds"
      span={[1e-4, 1e4]}
      format={timeText}
    >
      <Key {size} {column} remarkHeading="Against the fastest">
        {#snippet remark({ measured })}{measured ? ratioText(measured.milliseconds, fastest) : '–'}{/snippet}
        {#snippet figure({ milliseconds })}{timeText(milliseconds)}{/snippet}
      </Key>
    </Chart>
  {/if}
</div>
<div class="row sizes">
  <span class="soft">Figures for</span>
  <SizeStepper {size} least={SMALLEST_TRIAL} most={largest} onchange={(chosen: number) => (size = chosen)} />
</div>

<style>
  .compare {
    --columns: 2;
    grid-template-rows: auto auto auto 1fr;
  }

  .sizes {
    justify-content: end;
    margin-block: calc(-0.4 * var(--gap));
  }

  @media (width < 780px) {
    .compare {
      --columns: 1;
      grid-template-rows: none;
    }
  }
</style>
