<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import BookmarkCheck from '@lucide/svelte/icons/bookmark-check';
  import History from '@lucide/svelte/icons/history';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { returnToBookmark } from '@shared/game/game';
  import type { Hand, Tool } from '../../board/hand.svelte';
  import QueenIcon from '../../board/QueenIcon.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import { useCommands } from '../../state/run-command';

  const { hand }: { hand: Hand } = $props();
  const { current } = useServices();
  const run = useCommands();

  const TOOLS: { value: Tool; name: string }[] = [
    { value: 'queen', name: 'Queen' },
    { value: 'cross', name: 'Cross' },
  ];

  const game = $derived(current.game);
  const awayFromBookmark = $derived(returnToBookmark(game) !== game);
</script>

<section class="stack" aria-label="Controls" inert={current.paused}>
  <div class="row">
    <Choice label="A click places" options={TOOLS} value={hand.tool} onchange={(tool) => (hand.tool = tool)}>
      {#snippet icon(tool: Tool)}
        {#if tool === 'queen'}<QueenIcon />{:else}<X />{/if}
      {/snippet}
    </Choice>
    <span></span>
    <CommandButton command="bookmark" {run} class="icon" label="Bookmark this board">
      {#if game.bookmark && !awayFromBookmark}<BookmarkCheck color="var(--accent)" />{:else}<Bookmark />{/if}
    </CommandButton>
    <CommandButton
      command="returnToBookmark"
      {run}
      class="icon"
      label="Return to bookmark"
      disabled={!awayFromBookmark}
    >
      <History />
    </CommandButton>
  </div>
  <div class="row filled">
    <CommandButton command="hint" {run} class="primary" disabled={current.solved}>Hint</CommandButton>
    <CommandButton command="check" {run}>Check</CommandButton>
    <CommandButton command="showSolution" {run} disabled={current.solved}>Show a solution</CommandButton>
  </div>
  <div class="row">
    <CommandButton command="undo" {run} class="icon" label="Undo" disabled={game.cursor === 0}>
      <Undo />
    </CommandButton>
    <CommandButton
      command="redo"
      {run}
      class="icon"
      label="Redo"
      disabled={game.cursor === game.moves.length}
    >
      <Redo />
    </CommandButton>
    <CommandButton command="restart" {run} disabled={game.marks.size === 0}>Restart</CommandButton>
    <span></span>
    <CommandButton command="newGame" {run}>New game</CommandButton>
  </div>
</section>

<style>
  section {
    gap: 0.6rem;
  }

  [inert] {
    opacity: 0.45;
  }

  span {
    flex: auto;
  }
</style>
