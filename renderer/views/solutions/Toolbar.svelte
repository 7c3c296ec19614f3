<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Choice from '../../ui/Choice.svelte';
  import type { Explorer } from '../../state/solutions/explorer.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import GoTo from './GoTo.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { pages, pinned, distinct, census } = $derived(explorer);
  const empty = $derived(pages.length === 0);
  let exporting = $state(false);
</script>

<div class="row bar">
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
  <div class="row tools">
    <!-- A number typed for one list means nothing in the next. -->
    {#key census}{#key distinct}<GoTo {explorer} />{/key}{/key}
    <button disabled={empty} onclick={() => (exporting = true)}><Download />Export</button>
  </div>
</div>
{#if census.distant && pages.length === undefined}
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
  .bar {
    align-items: start;
    column-gap: max(0.5rem, 100% - 32rem);
  }

  .bar > div {
    flex: auto;
  }

  .bar > .tools {
    flex: 1000 15rem;
  }
</style>
