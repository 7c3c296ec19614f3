<script lang="ts">
  import { isEmpty } from '@shared/board/position';
  import { tick } from 'svelte';
  import { gameName } from '@shared/game/game-name';
  import PuzzleChoice from '../../ui/PuzzleChoice.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { sheetOfNew, sheetOfOne, type PrintedPuzzle, type TitledPuzzle } from './sheet';
  import Sheet from './Sheet.svelte';

  const { ask, current, draft, settings, shell } = useServices();
  const inPlay = isEmpty(current.puzzle)
    ? undefined
    : { title: gameName(current.game.source), position: current.puzzle };

  const puzzle: TitledPuzzle | undefined = shell.editing
    ? { title: 'Your puzzle', position: draft.position }
    : inPlay;
  const { onclose }: { onclose: () => void } = $props();

  const COUNTS = [1, 4, 8, 12].map((value) => ({ value, name: String(value) }));

  let which = $derived(puzzle ? 'this' : 'new');
  let count = $state(4);
  let sheet: PrintedPuzzle[] | undefined = $state.raw();
  let busy = $state(false);

  async function send(to: 'print' | 'savePdf'): Promise<void> {
    busy = true;
    const { puzzleSize, puzzleLevel } = settings.chosen;
    sheet = shell.valueOrWarn(
      await (puzzle && which === 'this' ? sheetOfOne(puzzle) : sheetOfNew(count, puzzleSize, puzzleLevel)),
    );
    if (sheet) {
      await tick();
      const name = shell.valueOrWarn(await ask(to, undefined));
      if (name) shell.remark(`Saved as “${name}”.`);
    }
    onclose();
  }
</script>

<Dialog title="Print puzzles" width={28} {onclose}>
  {#if puzzle}
    <Choice
      label="What to print"
      options={[
        { value: 'this', name: 'This puzzle' },
        { value: 'new', name: 'New puzzles' },
      ]}
      value={which}
      onchange={(chosen) => (which = chosen)}
    />
  {/if}
  {#if which === 'new'}
    <PuzzleChoice chosen={settings.chosen} onchange={(changes) => settings.choose(changes)} />
    <div class="row apart">
      <span aria-hidden="true">How many</span>
      <Choice label="How many" options={COUNTS} value={count} onchange={(chosen) => (count = chosen)} />
    </div>
  {/if}
  <p class="soft">The answers come last, on a page of their own.</p>
  {#snippet actions()}
    <button disabled={busy} onclick={() => send('savePdf')}>Save as PDF…</button>
    <button class="primary" disabled={busy} onclick={() => send('print')}>Print…</button>
  {/snippet}
</Dialog>
{#if sheet}<Sheet puzzles={sheet} />{/if}
