<script lang="ts">
  import { squaresOfPieces } from '@shared/board/attempt';
  import { culpritsOf } from '@shared/hint/culprits';
  import { verdictWords } from '@shared/hint/words/verdict';
  import type { CheckReport } from '@shared/requests/play';
  import { useServices } from '../../state/services';

  const { report }: { report: CheckReport } = $props();
  const { current, assistant } = useServices();

  const words = $derived(verdictWords(report.verdict, { names: current.names, seesMarks: true }, report));
  const culprits = $derived(squaresOfPieces(culpritsOf(report.verdict)));
  const solvable = $derived('solution' in report.verdict && report.verdict.solution !== undefined);
  const allWell = $derived(!words.remedy && ['completable', 'solved'].includes(report.verdict.status));
</script>

<section class={['card', allWell ? 'advice' : 'accent']} aria-label="Check">
  <h2>{words.title}</h2>
  <p>{words.text}</p>
  {#if words.remedy}
    <div class="row actions">
      <button class="small" onclick={() => current.mark({ empty: culprits })}>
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
