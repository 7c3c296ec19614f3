<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Tool } from '../../board/hand.svelte';
  import QueenIcon from '../../board/QueenIcon.svelte';
  import { useCommands } from '../../state/run-command';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';

  const { current, hand } = useServices();
  const run = useCommands();

  const TOOLS: { value: Tool; name: string }[] = [
    { value: 'queen', name: 'Queen' },
    { value: 'cross', name: 'Cross' },
    { value: 'pencil', name: 'Pencil' },
  ];
  const ICONS = { queen: QueenIcon, cross: X, pencil: Pencil };
  const { cursor, moves } = $derived(current.game);
</script>

<section class="stack" aria-label="Controls" inert={current.paused}>
  <Choice label="A click places" options={TOOLS} value={hand.tool} onchange={(tool) => (hand.tool = tool)}>
    {#snippet icon(tool: Tool)}
      {const Icon = $derived(ICONS[tool])}
      <Icon />
    {/snippet}
  </Choice>
  <div>
    <CommandButton command="undo" {run} disabled={cursor === 0}>Undo</CommandButton>
    <CommandButton command="redo" {run} disabled={cursor === moves.length}>Redo</CommandButton>
    <CommandButton command="check" {run}>Check</CommandButton>
    <CommandButton command="hint" {run} disabled={current.solved}>Hint</CommandButton>
  </div>
</section>

<style>
  section {
    gap: inherit;
  }

  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--gap-near);
  }
</style>
