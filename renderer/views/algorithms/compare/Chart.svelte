<!-- @component One figure of each measurement against the board's size, on a logarithmic scale. -->
<script lang="ts">
  import { CONTENDERS, TRIAL_SIZES, type Measurement } from '@shared/algorithms/contenders';
  import { range } from '@shared/range';
  import type { Snippet } from 'svelte';
  import { scaleLinear, scaleLog } from 'd3-scale';
  import Series from './Series.svelte';

  interface Props {
    title: string;
    note: string;
    measurements: readonly Measurement[];
    figure: 'checks' | 'milliseconds';
    /** The least that the axis covers, so that it holds still while the lines grow. */
    span: readonly [number, number];
    format: (value: number) => string;
    /** The key, which also gives the figures in words. */
    children: Snippet;
  }

  const { title, note, measurements, figure, span, format, children }: Props = $props();

  // A coarse clock can read no time at all, which has no place on this scale.
  const shown = $derived(measurements.filter((each) => each[figure] > 0));
  const values = $derived([...span, ...shown.map((each) => each[figure])]);
  const x = scaleLinear([Math.min(...TRIAL_SIZES), Math.max(...TRIAL_SIZES)], [2, 98]);
  const y = $derived(scaleLog([Math.min(...values), Math.max(...values)], [100, 0]).nice());
  const [least, most] = $derived(y.domain());
  const decades = $derived(range(Math.round(Math.log10(most / least)) + 1).map((at) => least * 10 ** at));
</script>

<section class="card" aria-label={title}>
  <h2>{title}</h2>
  <p class="soft note">{note}</p>
  <div class="plot">
    <svg role="img" aria-label="{title} as the board grows. The table after it has the figures.">
      {#each decades as value (value)}
        <line x2="100%" y1="{y(value)}%" y2="{y(value)}%" />
        <text class="value" dx="-0.6em" y="{y(value)}%">{format(value)}</text>
      {/each}
      {#each TRIAL_SIZES as size (size)}<text x="{x(size)}%" y="100%" dy="1.3em">{size}</text>{/each}
      <text x="50%" y="100%" dy="2.7em">Board size, n</text>
      {#each CONTENDERS as contender (contender)}
        {const own = $derived(shown.filter((each) => each.contender === contender))}
        <Series {contender} points={own.map((each) => ({ x: x(each.size), y: y(each[figure]) }))} />
      {/each}
    </svg>
  </div>
  {@render children()}
</section>

<style>
  /* Side by side, the charts line up part by part. */
  section {
    display: grid;
    grid-row: span 4;
    grid-template: subgrid / minmax(0, 1fr);
    row-gap: var(--gap-tight);
  }

  .plot {
    position: relative;
    min-height: 13rem;
    margin: 0.6rem 0 3rem 3.4rem;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  line {
    stroke: var(--rule);
  }

  text {
    fill: var(--text-soft);
    font-size: var(--font-dense);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .value {
    text-anchor: end;
  }
</style>
