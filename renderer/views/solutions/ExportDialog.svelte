<script lang="ts">
  import { FORM_NAMES, FORMATS, type Format } from '@shared/notation/format';
  import { exportBytes, SolutionWriter } from '@shared/notation/solution-writer';
  import { groupDigits, plural } from '@shared/words';
  import { onDestroy } from 'svelte';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';
  import { PartChoice } from '../../state/solutions/part-choice.svelte';
  import PartFields from './PartFields.svelte';
  import { fileSize } from './words';

  const { onclose }: { onclose: () => void } = $props();
  const { ask, explorer, shell } = useServices();

  const choice = new PartChoice(ask, explorer, { most: Infinity, shown: 1 });
  const exporting = new Query(ask, 'exportSolutions');
  onDestroy(() => exporting.cancel());

  let format: Format = $state('json');
  const { part } = $derived(choice);
  const { size } = $derived(explorer.position);
  // Without a count, a range may run past the last solution.
  const counted = $derived(choice.scope !== 'range' || explorer.pages.length !== undefined);

  const sample = $derived.by(() => {
    const first = choice.solutions?.at(0);
    if (!first) return '…';
    const writer = new SolutionWriter(format, size);
    writer.add(first);
    return new TextDecoder().decode(writer.end());
  });

  async function start(): Promise<void> {
    if (!part.ok || exporting.busy) return;
    const { list, first, count } = part.value;
    const written = await exporting.run({ ...list, format, first, count });
    if (written === undefined) return;
    shell.remark(`${plural(written, 'solution')} exported.`);
    onclose();
  }
</script>

<Dialog title="Export solutions" {onclose}>
  <fieldset class="stack" disabled={exporting.busy}>
    <PartFields {choice} onenter={start} />
    <label>
      Format
      <select class="grow" bind:value={format}>
        {#each FORMATS as each (each)}<option value={each}>{FORM_NAMES[each]}</option>{/each}
      </select>
    </label>
  </fieldset>
  <pre
    class={['soft', { wrapped: format !== 'grid' && format !== 'boxed' }]}
    aria-hidden="true">{sample}</pre>
  {#if part.ok}
    {const { first, count } = $derived(part.value)}
    <p role="status">
      {counted ? '' : 'Up to '}{plural(count, 'solution')} in a file of
      <strong>{fileSize(exportBytes(format, size, count))}</strong>
    </p>
    {#if exporting.busy && exporting.progress}
      {const { skipped, written } = $derived(exporting.progress)}
      {const seeking = $derived(first > 1 && written === 0)}
      <progress aria-label="Exporting" value={seeking ? skipped / first : written / count}></progress>
      <p class="soft">{seeking ? 'Finding the first…' : `${groupDigits(written)} written`}</p>
    {/if}
  {:else}
    <p class="error" role="alert">{part.error}</p>
  {/if}
  {#if exporting.error}<p class="error" role="alert">{exporting.error}</p>{/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" aria-disabled={!part.ok || exporting.busy} onclick={start}>Export…</button>
  {/snippet}
</Dialog>

<style>
  pre {
    flex: none;
    box-sizing: content-box;
    height: 6lh;
    margin: 0;
    padding: 0 0.2rem;
    overflow: hidden;
    border: 0.6rem solid transparent;
    border-radius: var(--radius);
    background: var(--page);
    font: var(--font-dense) / 1.15 var(--mono);
  }

  .wrapped {
    white-space: pre-wrap;
    word-break: break-all;
  }
</style>
