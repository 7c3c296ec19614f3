<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { freshAttempt } from '@shared/board/attempt';
  import { isEmpty, type Position } from '@shared/board/position';
  import { KIND_NAMES } from '@shared/board/rules';
  import { MAX_PUZZLE_TITLE } from '@shared/board/title';
  import { makeFullId } from '@shared/id/id';
  import { ratingOf } from '@shared/play/saved-game';
  import { Hand } from '../../../board/hand.svelte';
  import Rule from '../../../board/Rule.svelte';
  import { Query } from '../../../desktop/query.svelte';
  import { copyCard } from '../../../state/copy-card';
  import { largestSize } from '../../../state/editor.svelte';
  import { useCommands } from '../../../state/run-command';
  import { useServices } from '../../../state/services';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { shortWindow } from '../../../ui/short-window';
  import SizeStepper from '../../../ui/SizeStepper.svelte';
  import { Brush } from './brush.svelte';
  import EditorBoard from './EditorBoard.svelte';
  import Finish from './Finish.svelte';
  import Palette from './Palette.svelte';
  import VerdictCard from './VerdictCard.svelte';

  const services = useServices();
  const { ask, editor, shell, opener } = services;
  const run = useCommands();

  const TOOLS = { paint: 'Paint', queen: 'Queen', cross: 'Block' };
  const TIPS = {
    paint: 'Drag to paint a region. Right-click, or press X, to wipe the paint off.',
    queen: 'Click to give a queen. Right-click, or press X, to block a square.',
    cross: 'Click or drag to block squares, and again to open them.',
  };

  const hand = new Hand(editor);
  const brush = new Brush(editor);
  const tools = $derived((['paint', 'queen', 'cross'] as const).slice(editor.kind === 'classic' ? 1 : 0));
  let tool = $derived(tools[0]);
  const painting = $derived(tool === 'paint');
  $effect(() => void (hand.tool = tool === 'cross' ? 'block' : 'queen'));

  const assessment = new Query(ask, 'assess');
  const rivals = new Query(ask, 'rivalSolutions');
  $effect(() => {
    const { ready } = editor;
    if (!ready.ok) assessment.clear();
    else
      void assessment.run(ready.value).then((verdict) => {
        if (verdict?.status === 'many') void rivals.run(ready.value);
        else if (verdict) rivals.clear();
      });
    return () => [assessment, rivals].forEach((query) => query.cancel());
  });
  const verdict = $derived(assessment.value);
  const counted = $derived(verdict?.status === 'many' ? rivals.value : undefined);
  const pair = $derived(
    assessment.busy || rivals.busy || isEmpty(editor.position) ? undefined : counted?.pair,
  );

  const play = (position: Position): unknown =>
    opener.open({ board: freshAttempt(position), from: 'editor' });
  const copyId = (position: Position): unknown => shell.copy(makeFullId(position), 'Puzzle ID');
  const copyPicture = (position: Position): unknown =>
    copyCard(position, position.title ?? 'Puzzle', verdict ? ratingOf(verdict) : null, services);
</script>

{#snippet rule()}<Rule of={editor.kind} />{/snippet}

{#snippet whenReady(name: string, use: (position: Position) => unknown, look?: string)}
  {const { ready } = $derived(editor)}
  <button class={look} aria-disabled={!ready.ok} onclick={() => ready.ok && use(ready.value)}>{name}</button>
{/snippet}

<BoardLayout caption={shortWindow.current ? rule : undefined}>
  {#snippet board()}<EditorBoard {hand} {pair} brush={painting ? brush : undefined} />{/snippet}
  {#snippet status()}
    <section class="card" aria-label="Editor">
      <div class="row apart">
        <h2>Make your own</h2>
        <button class="small" onclick={() => shell.showPuzzles()}><ArrowLeft />Puzzles</button>
      </div>
      <Choice label="Kind" names={KIND_NAMES} value={editor.kind} onchange={(kind) => editor.setKind(kind)} />
      {#if !shortWindow.current}{@render rule()}{/if}
      <div class="row apart">
        <SizeStepper
          size={editor.size}
          most={largestSize(editor.kind)}
          onchange={(size) => editor.resize(size)}
        />
        <div class="row">
          <CommandButton command="undo" {run} class="small" disabled={!editor.canUndo}>Undo</CommandButton>
          <CommandButton command="redo" {run} class="small" disabled={!editor.canRedo}>Redo</CommandButton>
          <button class="small" onclick={() => editor.clear()}>Clear</button>
        </div>
      </div>
      {#if editor.hidesDraft}
        <p class="soft">This board has taken the place of your draft. Undo brings that back.</p>
      {/if}
    </section>
  {/snippet}
  {#snippet controls()}
    <Choice label="A click places" names={TOOLS} tips={TIPS} values={tools} bind:value={tool} />
    {#if painting}<Palette {brush} />{/if}
  {/snippet}
  {#snippet feedback()}
    <VerdictCard {assessment} {counted}>
      {#if verdict?.status !== 'one' || editor.unfinished}<Finish
          grade={verdict?.status === 'one' && !assessment.busy ? verdict.grade : undefined}
        />{/if}
    </VerdictCard>
    <input
      class="fixed"
      type="text"
      aria-label="Title"
      placeholder="Give it a title"
      maxlength={MAX_PUZZLE_TITLE}
      bind:value={() => editor.title, (title) => editor.retitle(title)}
    />
    <div class="row filled actions">
      {@render whenReady('Play it', play, 'primary')}
      {@render whenReady('Copy as picture', copyPicture)}
      {@render whenReady('Copy ID', copyId)}
      <CommandButton command="print" {run} disabled={!editor.ready.ok}>Print</CommandButton>
    </div>
    <p class="soft">{TIPS[tool]}</p>
  {/snippet}
</BoardLayout>
