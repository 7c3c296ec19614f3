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

  const FILTERS: readonly [Filter, string][] = [
    ['all', 'All'],
    ['families', 'Families'],
    ['half', 'Half turn'],
    ['quarter', 'Quarter turn'],
  ];
  /** A longer total has no room beside its filter's name. The Total card gives it. */
  const LARGEST_BESIDE = 99_999;

  const { pages, position, filter, census } = $derived(explorer);
  const empty = $derived(pages.length === 0);
  const options = $derived(
    FILTERS.map(([value, name]) => {
      const total = census.totalOf(value) ?? Infinity;
      return {
        value,
        name: total > LARGEST_BESIDE ? name : `${name} · ${groupDigits(total)}`,
        disabled: !census.offers(value),
      };
    }),
  );
  let dialog: 'export' | 'poster' | undefined = $state();
  const onclose = (): void => (dialog = undefined);
</script>

<div class="row">
  {#if !position.regions}
    <div
      class="fill digits"
      title="A family is a solution with its rotations and mirrors. A turn’s solutions look the same after it."
    >
      <Choice
        label="Solutions to show"
        {options}
        value={filter}
        onchange={(chosen: Filter) => explorer.setFilter(chosen)}
      />
    </div>
  {/if}
  <div class="row tools">
    <!-- A number typed for one list means nothing in the next. -->
    {#key position}{#key filter}<GoTo />{/key}{/key}
    <button disabled={empty} onclick={() => (dialog = 'export')}><Download />Export</button>
    <button disabled={empty} onclick={() => (dialog = 'poster')}><Grid />Poster</button>
  </div>
  {#if census.of(filter).distant && pages.length === undefined}
    <div class="fill digits">
      <Choice
        label="Where to page from"
        options={[
          { value: 'start', name: 'From the start' },
          { value: 'end', name: 'From the end' },
        ]}
        value={pages.list.backwards ? 'end' : 'start'}
        onchange={(value: string) => (value === 'end' ? explorer.goToLast() : explorer.goTo(1))}
      />
    </div>
  {/if}
</div>
{#if dialog === 'export'}<ExportDialog {onclose} />{/if}
{#if dialog === 'poster'}<PosterDialog {onclose} />{/if}

<style>
  .row {
    align-items: start;
  }

  .tools {
    flex: 1 23rem;
  }
</style>
