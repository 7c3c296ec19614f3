<!-- @component Finish it for me, with its level, and what it changed. -->
<script lang="ts">
  import { GRADE_NAMES, LEVELS, type Grade } from '@shared/deduce/level';
  import { finishingText } from '@shared/wording/finishing';
  import { onDestroy } from 'svelte';
  import { Task } from '../../../desktop/task.svelte';
  import { useServices } from '../../../state/services';

  /** Of the board on show, if it is a puzzle. */
  const { grade }: { grade?: Grade } = $props();
  const { ask, editor, settings } = useServices();

  const finishing = new Task(ask);
  let level = $state(settings.spec.level);
  let asked = $state(settings.spec.level);
  const drawn = $derived(JSON.stringify({ ...editor.position, title: undefined }));
  let startedOn = '';

  // A change to the board stops the work, and outdates a refusal. The title may be typed meanwhile.
  $effect(() => {
    if (drawn !== startedOn) finishing.cancel();
  });
  onDestroy(() => finishing.cancel());

  async function finish(): Promise<void> {
    startedOn = drawn;
    const input = { position: editor.unfinished ?? editor.position, level, seed: crypto.randomUUID() };
    const puzzle = await finishing.start((request) => request('finishPuzzle', input));
    if (!puzzle) return;
    asked = input.level;
    editor.finish(puzzle);
  }
</script>

{#if editor.unfinished}
  <p>
    {finishingText(editor.unfinished, editor.position, settings.chosen.coordinates)}
    {#if editor.position.regions && grade && grade !== asked}No {GRADE_NAMES[asked]} puzzle turned up that changed
      so little.{/if}
  </p>
{/if}
{#if finishing.error}<p class="error">{finishing.error}</p>{/if}
<div class="row">
  <button
    class={['small', { primary: !editor.unfinished }]}
    onclick={() => (finishing.slow ? finishing.cancel() : finish())}
  >
    {finishing.slow ? 'Stop' : editor.unfinished ? 'Try another way' : 'Finish it for me'}
  </button>
  {#if editor.position.regions}
    <select aria-label="Level" bind:value={level}>
      {#each LEVELS as value (value)}<option {value}>{GRADE_NAMES[value]}</option>{/each}
    </select>
  {/if}
  {#if finishing.slow}<span class="soft">Searching…</span>{/if}
</div>
