<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { emptyPosition } from '@shared/board/position';
  import { Hand, type Tool } from '../../../board/hand.svelte';

  import { useServices } from '../../../state/services';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import SizeStepper from '../../../ui/SizeStepper.svelte';

  import EditorBoard from './EditorBoard.svelte';
  import VerdictCard from './VerdictCard.svelte';
  import { useCommands } from '../../../state/run-command';

  const { draft, shell, starter } = useServices();
  const run = useCommands();

  const TITLE = 'Your puzzle';
  const TOOLS: { value: Tool; name: string }[] = [
    { value: 'queen', name: 'Queen' },
    { value: 'cross', name: 'Block' },
  ];

  const hand = new Hand(draft);
</script>

<BoardLayout>
  {#snippet board()}<EditorBoard {draft} {hand} />{/snippet}
  {#snippet status()}
    <section class="card" aria-label="Editor">
      <div class="row apart">
        <h2>Make your own</h2>

        <button class="small" onclick={() => shell.showPuzzles()}><ArrowLeft />Puzzles</button>
      </div>
      <SizeStepper size={draft.size} onchange={(size) => draft.resize(size)} />
      <p class="soft">Click to give a queen. Right-click, or press X, to block a square.</p>
    </section>
  {/snippet}
  {#snippet feedback()}<VerdictCard {draft} />{/snippet}
  {#snippet controls()}
    <div class="row apart">
      <Choice
        label="A click places"
        options={TOOLS}
        value={hand.tool}
        onchange={(tool) => (hand.tool = tool)}
      />
      <div class="row">
        <CommandButton command="undo" {run} class="icon" label="Undo" disabled={!draft.canUndo}>
          <Undo />
        </CommandButton>
        <CommandButton command="redo" {run} class="icon" label="Redo" disabled={!draft.canRedo}>
          <Redo />
        </CommandButton>
        <button onclick={() => draft.replace(emptyPosition(draft.size))}>Clear</button>
      </div>
    </div>
    <div class="row filled">
      <button
        class="primary"
        onclick={() => starter.custom({ position: draft.position, title: TITLE, given: true })}
      >
        Play it
      </button>
      <button onclick={() => shell.copy(draft.id, 'Puzzle ID')}>Copy ID</button>
      <CommandButton command="print" {run}>Print</CommandButton>
    </div>
  {/snippet}
</BoardLayout>
