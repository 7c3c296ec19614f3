<!-- @component Starts and stops the measuring, and says how far it is. -->
<script lang="ts">
  import { sizeName } from '@shared/board/size';
  import { SMALLEST_TRIAL, LARGEST_TRIAL, TRIALS } from '@shared/algorithms/contenders';
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import { useServices } from '../../../state/services';
  import Working from '../../../ui/Working.svelte';

  const { comparison } = useServices();
  const { measurements, next } = $derived(comparison);
  const { busy, error } = $derived(comparison.query);
  const verb = $derived(measurements.length === 0 ? 'Measure' : next ? 'Carry on' : 'Measure again');
</script>

<section class="card" aria-label="Measuring">
  <div class="stack tight apart">
    <h2>Race them against Queenside</h2>
    <p class="soft note">{DESCRIPTIONS.game.idea} {DESCRIPTIONS.game.cost}</p>
  </div>
  <div class="stack tight apart">
    <p>
      Each counts every solution from {sizeName(SMALLEST_TRIAL)} to {sizeName(LARGEST_TRIAL)}, on one thread
      of this computer.
    </p>
    <Working
      home
      running={busy}
      {verb}
      label="Measured so far"
      fraction={measurements.length / TRIALS.length}
      onstart={() => comparison.measure()}
      onstop={() => comparison.stop()}
    >
      <p class={error ? 'error' : 'soft'} role="status" aria-live={busy ? 'off' : 'polite'}>
        {#if error}
          {error}
        {:else if !next}
          Finished.
        {:else if busy}
          Timing {DESCRIPTIONS[next.contender].name} on {sizeName(next.size)}…
        {:else}
          {comparison.hasQuickSizes
            ? `${sizeName(next.size)} is next, and takes longer.`
            : `Stopped at ${sizeName(next.size)}.`}
        {/if}
      </p>
    </Working>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    column-gap: calc(var(--gap) + 2.2rem);
  }
</style>
