<script lang="ts">
  import { kindOf } from '@shared/board/rules';
  import { techniqueOf } from '@shared/deduce/evidence';
  import { hintWords } from '@shared/hint/words/hint';
  import { useServices } from '../../state/services';
  import type { HintShown } from '../../state/assistant.svelte';
  import ReasonSteps from '../../ui/ReasonSteps.svelte';

  const { shown }: { shown: HintShown } = $props();
  const { current, assistant, shell } = useServices();

  const words = $derived(hintWords(shown.hint, { names: current.names, seesMarks: true }));
  const why = $derived(shown.stage === 'why');
  const technique = $derived(techniqueOf(shown.hint));
</script>

<section class="card advice" aria-label="Hint">
  <div class="row apart">
    <h2>{words.title}</h2>
    <!-- Above the words, whose length changes, so that the arrows stay under the pointer from step to step. -->
    {#if why && words.steps.length > 0}
      <ReasonSteps
        count={words.steps.length}
        step={shown.step}
        onchange={(step) => assistant.showStep(step)}
      />
    {:else if words.doIt}<p class="soft">Hint {why ? 2 : 1} of 3</p>{/if}
  </div>
  <p>{shown.step === undefined ? words[shown.stage] : words.steps[shown.step]}</p>
  {#if words.doIt}
    <div class="row actions">
      <button class="small primary" onclick={() => assistant.pressHint()}>
        {why ? words.doIt : 'Show why'}
      </button>
      {#if why && technique}
        <button class="small" onclick={() => shell.showTechnique(technique, kindOf(current.puzzle))}>
          Practise this
        </button>
      {/if}
    </div>
  {/if}
</section>
