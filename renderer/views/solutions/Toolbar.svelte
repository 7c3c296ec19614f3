<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Grid from '@lucide/svelte/icons/layout-grid';
  import { groupDigits } from '@shared/words';
  import type { Filter } from '../../state/solutions/census.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import GoTo from './GoTo.svelte';
  import PosterDialog from './poster/PosterDialog.svelte';

  const { explorer } = useServices();

  /** A longer total has no room beside its filter's name. The Total card gives it. */
  const LARGEST_BESIDE = 99_999;

  const { pages, position, filter, census } = $derived(explorer);
  const empty = $derived(pages.length === 0);
  const names = $derived({
    all: withTotal('All', 'all'),
    families: withTotal('Families', 'families'),
    half: withTotal('Half turn', 'half'),
    quarter: withTotal('Quarter turn', 'quarter'),
  });
  let dialog: 'export' | 'poster' | undefined = $state();
  const onclose = (): void => (dialog = undefined);

  function withTotal(name: string, of: Filter): string {
    const total = census.totalOf(of) ?? Infinity;
    return total > LARGEST_BESIDE ? name : `${name} · ${groupDigits(total)}`;
  }
</script>

<div class="row atop">
  {#if !position.regions}
    <div
      class="fill digits"
      title="A family is a solution with its rotations and mirrors. A turn’s solutions look the same after it."
    >
      <Choice
        label="Solutions to show"
        {names}
        disabled={(each: Filter) => !census.offers(each)}
        value={filter}
        onchange={(chosen: Filter) => explorer.setFilter(chosen)}
      />
    </div>
  {/if}
  <div class="row atop tools">
    <!-- A number typed for one list means nothing in the next. -->
    {#key position}{#key filter}<GoTo />{/key}{/key}
    <button disabled={empty} onclick={() => (dialog = 'export')}><Download />Export</button>
    <button disabled={empty} onclick={() => (dialog = 'poster')}><Grid />Poster</button>
  </div>
  {#if census.of(filter).distant && pages.length === undefined}
    <div class="fill digits">
      <Choice
        label="Where to page from"
        names={{ start: 'From the start', end: 'From the end' }}
        value={pages.list.backwards ? 'end' : 'start'}
        onchange={(value: string) => (value === 'end' ? explorer.goToLast() : explorer.goTo(1))}
      />
    </div>
  {/if}
</div>
{#if dialog === 'export'}<ExportDialog {onclose} />{/if}
{#if dialog === 'poster'}<PosterDialog {onclose} />{/if}

<style>
  .tools {
    flex: 1 23rem;
  }
</style>
