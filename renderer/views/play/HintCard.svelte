<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { hintWords } from '@shared/puzzle/words/hint';
  import { useServices } from '../../state/services';
  import type { HintShown } from '../../state/assistant.svelte';

  const { shown }: { shown: HintShown } = $props();
  const { current, assistant } = useServices();

  const words = $derived(hintWords(shown.hint, { names: current.names, seesMarks: true }));
  const why = $derived(shown.stage === 'why');

  /** The whole reason comes before its first step and after its last. */
  function stepBy(steps: number): void {
    const stops = words.steps.length + 1;
    const stop = ((shown.step ?? -1) + steps + stops) % stops;
    assistant.showStep(stop < words.steps.length ? stop : undefined);
  }
</script>

<section class="card advice" aria-label="Hint">
  <div class="row apart">
    <h2>{words.title}</h2>
    {#if words.doIt}<p class="soft stage">Hint {why ? 2 : 1} of 3</p>{/if}
  </div>
  <p>{shown.step === undefined ? words[shown.stage] : words.steps[shown.step]}</p>
  {#if words.doIt}
    <div class="row apart actions">
      <button class="small primary" onclick={() => assistant.pressHint()}>
        {why ? words.doIt : 'Show why'}
      </button>
      {#if why && words.steps.length > 0}
        <div class="row steps">
          <button class="small icon" aria-label="Previous step" onclick={() => stepBy(-1)}>
            <ChevronLeft />
          </button>
          <span class="soft">
            {shown.step === undefined ? 'Steps' : `${shown.step + 1} of ${words.steps.length}`}
          </span>
          <button class="small icon" aria-label="Next step" onclick={() => stepBy(1)}>
            <ChevronRight />
          </button>
        </div>
      {/if}
    </div>
  {/if}
</section>

<style>
  .stage {
    white-space: nowrap;
  }

  .steps span {
    min-width: 2.8rem;
    text-align: center;
  }

  /* Above the words, whose length changes, so that the buttons stay under the pointer from step to step. */
  section:has(.steps) > p {
    order: 1;
  }
</style>
