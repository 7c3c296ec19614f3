<!-- @component Starts and stops the measuring, and says how far it is. -->
<script lang="ts">
  import { sizeName } from '@shared/board/size';
  import { FIRST_SIZE, LAST_SIZE, TRIALS } from '@shared/algorithms/contenders';
  import { DESCRIPTIONS } from '@shared/algorithms/descriptions';
  import type { Comparison } from '../../../state/algorithms/comparison.svelte';

  const { comparison }: { comparison: Comparison } = $props();
  const { measurements, next } = $derived(comparison);
  const { busy, error } = $derived(comparison.query);
  const verb = $derived(measurements.length === 0 ? 'Measure' : next ? 'Carry on' : 'Measure again');
</script>

<section class="card" aria-label="Measuring">
  <div class="stack words">
    <h2>Race them against Queenside</h2>
    <p class="soft">{DESCRIPTIONS.game.idea} {DESCRIPTIONS.game.cost}</p>
  </div>
  <div class="stack words">
    <p>
      Each counts every solution from {sizeName(FIRST_SIZE)} to {sizeName(LAST_SIZE)}, on one thread of this
      computer.
    </p>
    <div class="row">
      <button class="primary" data-home onclick={() => (busy ? comparison.stop() : comparison.measure())}>
        {busy ? 'Stop' : verb}
      </button>
      <div class="stack">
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
        <progress aria-label="Measured so far" max={TRIALS.length} value={measurements.length}></progress>
      </div>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    column-gap: calc(var(--gap) + 2.2rem);
  }

  .words {
    justify-content: space-between;
    gap: 0.3rem;
  }

  h2 + p {
    font-size: 0.93rem;
  }

  .row {
    gap: var(--gap);
  }

  button {
    min-width: 9rem;
  }

  .row .stack {
    flex: 1;
    gap: 0.25rem;
  }
</style>
