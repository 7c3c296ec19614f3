<script lang="ts">
  import { isEmpty } from '@shared/board/position';
  import { gameName } from '@shared/wording/game-name';
  import { givesAway } from '@shared/library/giving-away';
  import { nearestSpec } from '@shared/generate/spec';
  import { range } from '@shared/range';
  import { onDestroy } from 'svelte';
  import Rule from '../../board/Rule.svelte';
  import { Task } from '../../desktop/task.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import KindChoice from '../../ui/KindChoice.svelte';
  import PuzzleChoice from '../../ui/PuzzleChoice.svelte';
  import { withSheet } from '../../ui/with-sheet';
  import { sheetOfNew, sheetOfOne, type PrintedPuzzle } from './sheet';
  import Sheet from './Sheet.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { ask, current, editor, settings, shell } = useServices();

  const MOST_PUZZLES = 12;
  const own = shell.editing
    ? { title: 'Your puzzle', position: editor.position }
    : { title: gameName(current.game.source), position: current.puzzle };
  const printable = !isEmpty(own.position);

  let which = $state(printable && (shell.editing || shell.view === 'play') ? 'this' : 'new');
  let count = $state(4);
  let spec = $state.raw(settings.spec);
  let form: HTMLFormElement;
  const helps = $derived(which === 'this' && !current.game.win && givesAway(own.position, current.game));
  let answers = $derived(!helps);

  const making = new Task(ask);
  onDestroy(() => making.cancel());

  async function send(to: 'print' | 'savePdf'): Promise<void> {
    if (making.busy || !form.checkValidity()) return;
    const puzzles = await making.start((request) =>
      which === 'this' ? sheetOfOne(request, own) : sheetOfNew(request, spec, count),
    );
    if (!puzzles) return;
    // People's own boards may have a region in several pieces, which only letters can show without colour.
    const lettered =
      settings.chosen.regionLetters ||
      (which === 'this' && (shell.editing || current.game.source.kind === 'custom'));
    void output(to, { puzzles, answers, lettered });
    onclose();
  }

  async function output(
    to: 'print' | 'savePdf',
    props: { puzzles: PrintedPuzzle[]; answers: boolean; lettered: boolean },
  ): Promise<void> {
    const answersOf = props.puzzles.flatMap(({ position, solution }) =>
      props.answers && solution ? position : [],
    );
    shell.reportSave(await withSheet(Sheet, props, () => ask(to, { answersOf })));
  }
</script>

<Dialog title="Print puzzles" width={28} {onclose}>
  <form class="stack" bind:this={form} onsubmit={(event) => event.preventDefault()}>
    {#if printable}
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
      <KindChoice kind={spec.kind} onchange={(kind) => (spec = nearestSpec({ ...spec, kind }))} />
      <Rule of={spec.kind} />
      <div class="row apart">
        <PuzzleChoice bind:spec={() => spec, (chosen) => (spec = nearestSpec(chosen))} />
      </div>
      <label>
        How many
        <select bind:value={count}>
          {#each range(MOST_PUZZLES) as at (at)}<option value={at + 1}>{at + 1}</option>{/each}
        </select>
      </label>
    {/if}
    <label><input type="checkbox" bind:checked={answers} />Add the answers, on a page of their own</label>
    {#if helps && answers}<p class="soft">The answer counts as help in your game.</p>{/if}
    {#if making.slow}<p class="soft" role="status">Making the puzzles…</p>{/if}
    {#if making.error}<p class="error" role="alert">{making.error}</p>{/if}
  </form>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button aria-disabled={making.busy} onclick={() => send('savePdf')}>Save as PDF…</button>
    <button class="primary" aria-disabled={making.busy} onclick={() => send('print')}>Print…</button>
  {/snippet}
</Dialog>
