<script lang="ts">
  import type { Coordinates } from '@shared/board/square';
  import type { CheckReport } from '@shared/requests/play';
  import { useServices } from '../../state/services';
  import { culpritsOf } from '../../state/assistant.svelte';
  import { checkWords } from './check-words';

  const { report, coordinates }: { report: CheckReport; coordinates: Coordinates } = $props();
  const { current, assistant } = useServices();

  const words = $derived(checkWords(report, current.size, coordinates));
  const solvable = $derived('solution' in report.verdict && report.verdict.solution !== undefined);
</script>

<section class={['card', words.remedy ? 'accent' : 'advice']} aria-label="Check">
  <h2>{words.title}</h2>
  <p>{words.text}</p>
  {#if words.remedy}
    <div class="row">
      <button class="small" onclick={() => current.mark({ empty: culpritsOf(report) })}>
        {words.remedy}
      </button>
      {#if solvable}
        <button
          class="small"
          title="Undo to the last board that could be completed"
          onclick={() => assistant.rewind()}
        >
          Rewind
        </button>
      {/if}
    </div>
  {/if}
</section>
