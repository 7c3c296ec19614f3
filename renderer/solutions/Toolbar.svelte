<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { parseNumber } from '@shared/gallery/parse-number';
  import Choice from '../ui/Choice.svelte';
  import { FURTHEST_UNCOUNTED, type Explorer } from './explorer.svelte';
  import ExportDialog from './ExportDialog.svelte';

  const { explorer }: { explorer: Explorer } = $props();
  const id = $props.id();

  const { pages, pinned, distinct, census } = $derived(explorer);
  const empty = $derived(pages.length === 0);
  let exporting = $state(false);

  // A number typed for one list means nothing in the next.
  let typed = $derived((void [census, distinct], ''));
  let error: string | undefined = $derived((void typed, undefined));

  function go(): void {
    const number = parseNumber(typed, 1, pages.length ?? FURTHEST_UNCOUNTED);
    if (number.ok) explorer.goTo(number.value);
    else error = number.error + (pages.length === undefined ? ' To go further takes a count.' : '');
  }
</script>

<div class="row">
  <div title={pinned ? 'Up to symmetry is for boards with no pins.' : undefined}>
    <Choice
      label="Solutions to show"
      options={[
        { value: 'all', name: 'All' },
        { value: 'distinct', name: 'Up to symmetry', disabled: pinned },
      ]}
      value={distinct ? 'distinct' : 'all'}
      onchange={(value: string) => explorer.setDistinct(value === 'distinct')}
    />
  </div>
  <div class="tools">
    <input
      type="text"
      inputmode="numeric"
      placeholder="Go to number…"
      aria-label="Go to number"
      aria-invalid={error !== undefined}
      aria-describedby={error && id}
      disabled={empty}
      bind:value={typed}
      onkeydown={({ key }) => key === 'Enter' && go()}
    />
    <button disabled={empty} onclick={() => (exporting = true)}><Download />Export</button>
  </div>
  {#if error}<p {id} class="error" role="alert">{error}</p>{/if}
</div>
{#if census.forecast && !census.counted && !census.counting.busy && !empty}
  <Choice
    label="Where to page from"
    options={[
      { value: 'start', name: 'From the start' },
      { value: 'end', name: 'From the end' },
    ]}
    value={pages.list.fromEnd ? 'end' : 'start'}
    onchange={(value: string) => (value === 'end' ? explorer.goToLast() : explorer.goTo(1))}
  />
{/if}
{#if exporting}<ExportDialog {explorer} onclose={() => (exporting = false)} />{/if}

<style>
  .row > div {
    flex: auto;
  }

  .row > .tools {
    display: flex;
    flex: 1000 15rem;
    justify-content: end;
    gap: 0.5rem;
    min-width: 0;
  }

  input {
    flex: 0 1 12rem;
    width: 0;
  }

  input:disabled {
    opacity: 0.45;
  }

  p {
    width: 100%;
    text-align: right;
  }
</style>
