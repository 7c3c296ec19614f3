<script lang="ts">
  import Chart from '@lucide/svelte/icons/chart-column';
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import { Query } from '../../desktop/query.svelte';
  import { useCommands } from '../../state/run-command';
  import { useServices } from '../../state/services';
  import CommandButton from '../../ui/CommandButton.svelte';
  import AlbumCard from './album/AlbumCard.svelte';
  import DailyCard from './daily/DailyCard.svelte';
  import JourneyCard from './journey/JourneyCard.svelte';
  import NewPuzzleCard from './NewPuzzleCard.svelte';
  import ShelfCard from './ShelfCard.svelte';

  const { ask, opener, shell } = useServices();
  const run = useCommands();

  const records = new Query(ask, 'records').follow(() => undefined);
</script>

<div class="row atop page">
  <div class="stack main">
    <DailyCard records={records.value} />
    <JourneyCard records={records.value} />
    <NewPuzzleCard />
  </div>
  <div class="grid side">
    <AlbumCard won={records.value?.album} />
    <ShelfCard />
    {#if records.error}<p class="error">{records.error}</p>{/if}
    <section class="card more" aria-label="More">
      <button onclick={() => shell.showPuzzles('progress')}><Chart />Your progress</button>
      <button onclick={() => opener.free(8)}><Grid />Free play on an empty board</button>
      <button onclick={() => shell.showPuzzles('techniques')}><Lightbulb />Techniques</button>
      <button onclick={() => shell.showPuzzles('editor')}><Pencil />Make your own</button>
      <CommandButton command="importText" {run}><Import />Open a puzzle</CommandButton>
      <CommandButton command="print" {run}><Printer />Print puzzles</CommandButton>
    </section>
  </div>
</div>

<style>
  .page {
    gap: var(--gap) var(--page-gap);
  }

  .main {
    flex: 999 42rem;
  }

  /* It goes under the rest when there is no room beside it. */
  .side {
    --least: 18rem;
    flex: 1 clamp(20rem, 26vw, 25rem);
  }

  .more :global(button) {
    justify-content: start;
    gap: var(--gap);
  }
</style>
