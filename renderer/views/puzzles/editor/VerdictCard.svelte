<!-- @component How many solutions the draft has, and how hard it is. -->
<script lang="ts">
  import type { Assessment } from '@shared/puzzle/assess';
  import { GRADE_NAMES } from '@shared/puzzle/level';
  import { Query } from '../../../desktop/query.svelte';
  import { useServices } from '../../../state/services';
  import type { Draft } from '../../../state/draft.svelte';

  const { draft }: { draft: Draft } = $props();
  const { ask, shell } = useServices();

  const WORDS: Record<Assessment['status'], [tone: string, title: string, text: string]> = {
    one: ['advice', 'One solution', 'This is a puzzle, ready to play or share.'],
    many: ['', 'Several solutions', 'A puzzle has just one. Give a queen or block some squares.'],
    none: ['danger', 'No solution', 'Take off a queen or a blocked square.'],
    undecided: ['', 'Undecided', 'The search could not tell in time how many solutions there are.'],
  };

  const assessment = new Query(ask, 'assess');
  $effect(() => void assessment.run(draft.position));

  async function addBlocks(): Promise<void> {
    const { position } = draft;
    const unique = shell.valueOrWarn(await ask('makeUnique', position));
    if (unique && position === draft.position) draft.replace(unique);
  }
</script>

{#if assessment.value}
  {const verdict = $derived(assessment.value)}
  {const [tone, title, text] = $derived(WORDS[verdict.status])}
  <section class={['card', tone]} aria-label="Verdict">
    <h2>{title}{verdict.status === 'one' ? ` · ${GRADE_NAMES[verdict.grade]}` : ''}</h2>
    <p>{text}</p>
    {#if verdict.status === 'many'}
      <div class="row"><button class="small" onclick={addBlocks}>Add blocks until there is one</button></div>
    {/if}
  </section>
{:else if assessment.error}
  <p class="error">{assessment.error}</p>
{/if}
