<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import QueenIcon from '../../board/QueenIcon.svelte';
  import { useCommands } from '../../state/run-command';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';

  const { current, hand, settings } = useServices();
  const run = useCommands();

  const TOOLS = { queen: 'Queen', cross: 'Cross', pencil: 'Pencil' };
  const TIPS = {
    queen: 'Click for a queen. Right-click or drag for crosses.',
    cross: 'Click once for a cross, twice for a queen, and again to clear.',
    pencil: 'Click to try a queen in pencil.',
  };
  const ICONS = { queen: QueenIcon, cross: X, pencil: Pencil };
  const { cursor, moves } = $derived(current.game);

  type PlayTool = keyof typeof ICONS;

  function choose(tool: PlayTool): void {
    hand.tool = tool;
    if (tool !== 'pencil') settings.choose({ tool });
  }
</script>

<section class="stack" aria-label="Controls" inert={current.paused}>
  <Choice label="A click places" names={TOOLS} tips={TIPS} value={hand.tool as PlayTool} onchange={choose}>
    {#snippet icon(tool: PlayTool)}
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
