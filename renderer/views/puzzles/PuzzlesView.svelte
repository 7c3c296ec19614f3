<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import Editor from './editor/Editor.svelte';
  import { Query } from '../../desktop/query.svelte';
  import { useServices } from '../../state/services';
  import CommandButton from '../../ui/CommandButton.svelte';
  import DailyCard from './DailyCard.svelte';
  import PuzzleChoice from '../../ui/PuzzleChoice.svelte';
  import RecordsCard from './RecordsCard.svelte';
  import ShelfCard from './ShelfCard.svelte';
  import { useCommands } from '../../state/run-command';

  const { ask, settings, starter, shell } = useServices();
  const run = useCommands();

  const records = new Query(ask, 'records').follow(() => undefined);
</script>

{#if shell.editing}
  <Editor />
{:else}
  <div class="puzzles">
    <DailyCard wins={records.value?.dailies ?? []} />
    <div class="stack">
      <section class="card" aria-label="New puzzle">
        <h2>New puzzle</h2>
        <PuzzleChoice chosen={settings.chosen} onchange={(changes) => settings.choose(changes)} />
        <button
          class="primary"
          onclick={() => starter.puzzle(settings.chosen.puzzleSize, settings.chosen.puzzleLevel)}
        >
          Play a new puzzle
        </button>
      </section>
      <section class="card more" aria-label="More">
        <button onclick={() => starter.lesson(0)}><GraduationCap />Take the lesson</button>
        <button onclick={() => shell.showPuzzles('editor')}><Pencil />Make your own</button>
        <CommandButton command="importText" {run}><Import />Open a puzzle ID or a board</CommandButton>
        <CommandButton command="print" {run}><Printer />Print puzzles</CommandButton>
      </section>
    </div>
    <div class="stack yours">
      <ShelfCard />
      <RecordsCard lines={records.value?.lines} error={records.error} />
    </div>
  </div>
{/if}

<style>
  .puzzles {
    display: grid;
    grid-template-columns: 1fr 1fr 1.25fr;
    align-items: start;
    gap: var(--gap) var(--page-gap);
    max-width: 96rem;
    margin: auto;
    padding: var(--page-gap);
  }

  .more :global(button) {
    justify-content: start;
    gap: 0.7rem;
  }

  @media (width < 1080px) {
    .puzzles {
      grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
    }

    .yours {
      grid-column: 1 / -1;
    }
  }
</style>
