<!-- @component How many solutions the draft has, and how hard it is. -->
<script lang="ts">
  import { isEmpty } from '@shared/board/position';
  import type { Assessment, Rivals } from '@shared/generate/assess';
  import { GRADE_NAMES } from '@shared/deduce/level';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { listOf, plural } from '@shared/words';
  import type { Snippet } from 'svelte';
  import type { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import Working from '../../../ui/Working.svelte';

  const {
    assessment,
    counted,
    children,
  }: { assessment: Query<'assess'>; counted?: Rivals; children: Snippet } = $props();
  const { editor } = useServices();

  const TONES: Partial<Record<Assessment['status'], string>> = { one: 'advice', none: 'danger' };
  const verdict = $derived(assessment.value);
</script>

<section class={['card', verdict && TONES[verdict.status]]} aria-label="Verdict">
  {#if !editor.ready.ok}
    <h2>Paint a picture</h2>
    <p>One colour is enough, and the rest can be finished for you.</p>
  {:else if assessment.slow}
    <Working onstop={() => assessment.clear()}><h2>Searching…</h2></Working>
  {:else if verdict?.status === 'one'}
    <h2>One solution · {GRADE_NAMES[verdict.grade]}</h2>
    <p>
      This is a puzzle, ready to play or share.
      {#if verdict.techniques.length > 0}It needs {listOf(
          verdict.techniques.map((each) => TECHNIQUE_NAMES[each]),
        )}.{/if}
    </p>
  {:else if verdict?.status === 'many'}
    <h2>
      {#if !counted}Several solutions{:else}{counted.exact ? '' : 'At least '}{plural(
          counted.count,
          'solution',
        )}{/if}
    </h2>
    <p>
      A puzzle has just one.
      {#if !isEmpty(editor.position)}The queens marked 1 and 2 show where two of them differ.{/if}
    </p>
  {:else if verdict?.status === 'none'}
    <h2>No solution</h2>
    <p>The queens cannot all fit. Give them more room.</p>
  {:else if verdict}
    <h2>Undecided</h2>
    <p>The search could not tell in time how many solutions there are.</p>
  {/if}
  {#if assessment.error}<p class="error">{assessment.error}</p>{/if}
  {@render children()}
  {#if !editor.ready.ok}<p class="soft">{editor.ready.error}</p>{/if}
</section>
