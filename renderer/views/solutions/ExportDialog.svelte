<script lang="ts">
  import { FORM_NAMES, FORMATS } from '@shared/notation/format';
  import { exportBytes, SolutionWriter } from '@shared/notation/solution-writer';
  import { groupDigits, plural } from '@shared/words';
  import { onDestroy, untrack } from 'svelte';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Explorer } from '../../state/solutions/explorer.svelte';
  import { ExportForm } from './export-form.svelte';
  import { fileSize } from './words';

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();
  const { ask, shell } = useServices();

  const form = new ExportForm(untrack(() => explorer));
  const exporting = new Query(ask, 'exportSolutions');
  onDestroy(() => exporting.cancel());

  const { order, format } = $derived(form);
  const { size } = $derived(explorer.position);
  // Without a count, a range may run past the last solution.
  const counted = $derived(form.scope !== 'range' || explorer.pages.length !== undefined);

  const sample = $derived.by(() => {
    const writer = new SolutionWriter(format, size);
    if (explorer.selected) writer.add(explorer.selected);
    return new TextDecoder().decode(writer.end());
  });

  async function start(): Promise<void> {
    if (!order.ok || exporting.busy) return;
    const written = await exporting.run(order.value);
    if (written === undefined) return;
    shell.remark(`${plural(written, 'solution')} exported.`);
    onclose();
  }
</script>

<Dialog title="Export solutions" {onclose}>
  <fieldset class="stack" disabled={exporting.busy}>
    {#if form.scopes.length > 1}
      <Choice
        label="Which solutions"
        options={form.scopes}
        value={form.scope}
        onchange={(scope: typeof form.scope) => (form.scope = scope)}
      />
    {:else}
      <p class="soft">Without a count, you can export a range.</p>
    {/if}
    {#if form.scope === 'range'}
      <div class="row">
        <label>From <input type="text" inputmode="numeric" bind:value={form.first} /></label>
        <label>to <input type="text" inputmode="numeric" bind:value={form.last} /></label>
      </div>
    {/if}
    <label>
      Format
      <select bind:value={form.format}>
        {#each FORMATS as each (each)}<option value={each}>{FORM_NAMES[each]}</option>{/each}
      </select>
    </label>
  </fieldset>
  <pre
    class={['soft', { wrapped: format !== 'grid' && format !== 'boxed' }]}
    aria-hidden="true">{sample}</pre>
  {#if order.ok}
    {const { first, count } = $derived(order.value)}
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
    <p class="error" role="alert">{order.error}</p>
  {/if}
  {#if exporting.error}<p class="error" role="alert">{exporting.error}</p>{/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" aria-disabled={!order.ok || exporting.busy} onclick={start}>Export…</button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: none;
  }

  .row label,
  input,
  select {
    flex: 1;
  }

  input {
    width: 0;
  }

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
    font: 0.88rem / 1.15 var(--mono);
  }

  .wrapped {
    white-space: pre-wrap;
    word-break: break-all;
  }

  progress {
    flex: none;
  }
</style>
