<!-- @component The charts' key, with what each contender counts and its figures at one size. -->
<script lang="ts">
  import { CONTENDERS, FIRST_SIZE, type Measurement } from '@shared/learn/contenders';
  import { LESSONS } from '@shared/learn/lessons';
  import { groupDigits } from '@shared/words';
  import SizeStepper from '../../ui/SizeStepper.svelte';
  import { timeText } from './units';
  import Series from './Series.svelte';

  const { measurements }: { measurements: readonly Measurement[] } = $props();

  const largest = $derived(
    measurements.findLast(({ contender }) => contender === 'game')?.size ?? FIRST_SIZE,
  );
  /** Follows the largest size that is finished, and can be turned back. */
  let size = $derived(largest);
</script>

<section class="card" aria-label="Figures">
  <div class="row apart">
    <h2>Figures</h2>
    <SizeStepper {size} least={FIRST_SIZE} most={largest} onchange={(chosen) => (size = chosen)} />
  </div>
  <table>
    <thead>
      <tr class="soft">
        <th>Search</th><th>One check is</th><th class="number">Checks</th><th class="number">Time</th>
      </tr>
    </thead>
    <tbody>
      {#each CONTENDERS as contender (contender)}
        {const found = $derived(
          measurements.find((each) => each.contender === contender && each.size === size),
        )}
        <tr>
          <th scope="row">
            <svg aria-hidden="true"><Series {contender} points={[{ x: 40, y: 60 }]} /></svg>
            {LESSONS[contender].name}
          </th>
          <td>{LESSONS[contender].check}</td>
          <td class="number">{found ? groupDigits(found.checks) : '–'}</td>
          <td class="number">{found ? timeText(found.milliseconds) : '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  th,
  td {
    padding: 0.2rem 0.6rem 0.2rem 0;
    border-bottom: 1px solid var(--rule);
  }

  th {
    white-space: nowrap;
  }

  tbody tr:last-child > * {
    border: none;
  }

  .number {
    width: 7.5rem;
    padding-right: 0;
    text-align: right;
  }

  .number:last-child {
    width: 5.5rem;
  }

  svg {
    width: 1.1rem;
    height: 1rem;
    forced-color-adjust: none;
  }
</style>
