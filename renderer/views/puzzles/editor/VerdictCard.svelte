<!-- @component How many solutions the draft has, and how hard it is. -->
<script lang="ts">
  import type { Assessment } from '@shared/generate/assess';
  import { GRADE_NAMES } from '@shared/deduce/level';
  import { TECHNIQUE_NAMES } from '@shared/deduce/technique';
  import { listOf } from '@shared/words';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import Working from '../../../ui/Working.svelte';

  const { ask, editor } = useServices();

  const WORDS: Record<Assessment['status'], [tone: string, title: string, text: string]> = {
    one: ['advice', 'One solution', 'This is a puzzle, ready to play or share.'],
    many: ['', 'Several solutions', 'A puzzle has just one. Narrow it down.'],
    none: ['danger', 'No solution', 'The queens cannot all fit. Give them more room.'],
    undecided: ['', 'Undecided', 'The search could not tell in time how many solutions there are.'],
  };

  const assessment = new Query(ask, 'assess');
  const blocking = new Query(ask, 'makeUnique');
  const slow = $derived([assessment, blocking].find((query) => query.slow));

  $effect(() => {
    if (editor.ready.ok) void assessment.run(editor.ready.value);
    else assessment.clear();
    return () => [assessment, blocking].forEach((query) => query.cancel());
  });

  async function addBlocks(): Promise<void> {
    const unique = await blocking.run(editor.position);
    if (unique) editor.mark({ cross: unique.blocked });
  }
</script>

{#if !editor.ready.ok}
  <section class="card" aria-label="Verdict">
    <h2>Paint the regions</h2>
    <p>{editor.ready.error}</p>
  </section>
{:else if slow}
  <section class="card" aria-label="Verdict">
    <Working onstop={() => slow.clear()}><h2>Searching…</h2></Working>
  </section>
{:else if assessment.value}
  {const verdict = $derived(assessment.value)}
  {const [tone, title, text] = $derived(WORDS[verdict.status])}
  <section class={['card', tone]} aria-label="Verdict">
    <h2>{title}{verdict.status === 'one' ? ` · ${GRADE_NAMES[verdict.grade]}` : ''}</h2>
    <p>
      {text}
      {#if verdict.status === 'one' && verdict.techniques.length > 0}It needs {listOf(
          verdict.techniques.map((each) => TECHNIQUE_NAMES[each]),
        )}.{/if}
    </p>
    {#if verdict.status === 'many'}
      <div class="row"><button class="small" onclick={addBlocks}>Add blocks until there is one</button></div>
    {/if}
  </section>
{/if}
{#if assessment.error ?? blocking.error}<p class="error">{assessment.error ?? blocking.error}</p>{/if}
