<script lang="ts">
  import { isEmpty } from '@shared/board/position';
  import { KIND_NAMES } from '@shared/board/rules';
  import { gameName } from '@shared/wording/game-name';
  import { givesAway } from '@shared/library/giving-away';
  import { nearestSpec } from '@shared/generate/spec';
  import { range } from '@shared/range';
  import Rule from '../../board/Rule.svelte';
  import { Task } from '../../desktop/task.svelte';
  import { useServices } from '../../state/services';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import PuzzleChoice from '../../ui/PuzzleChoice.svelte';
  import { withSheet } from '../../ui/with-sheet';
  import { PER_PAGE, sheetOfNew, sheetOfOne, type PrintedPuzzle, type SheetProps } from './sheet';
  import Sheet from './Sheet.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { ask, current, editor, settings, shell } = useServices();

  const MOST_PUZZLES = 12;
  const own = shell.editing
    ? { title: editor.position.title ?? 'Your puzzle', position: editor.position }
    : { title: gameName(current.game.source), position: current.puzzle };
  const printable = !isEmpty(own.position) && (!shell.editing || editor.ready.ok);

  let which: 'this' | 'new' = $state(printable && (shell.editing || shell.view === 'play') ? 'this' : 'new');
  let count = $state(4);
  let spec = $state.raw(settings.spec);
  let form: HTMLFormElement;
  const helps = $derived(which === 'this' && !current.game.win && givesAway(own.position, current.game));
  let answers = $derived(!helps);

  let chosenPerPage: SheetProps['perPage'] = $state(4);
  const perPage = $derived(which === 'this' ? 1 : chosenPerPage);
  const lettered = $derived(settings.chosen.regionLetters);

  // The puzzles that the preview shows are the ones that are printed.
  const making = new Task(ask);
  let shown: PrintedPuzzle[] = $state.raw([]);
  let made: Promise<PrintedPuzzle[] | undefined>;
  $effect(() => {
    made = making.start(
      async (request) =>
        (shown = await (which === 'this' ? sheetOfOne(request, own) : sheetOfNew(request, spec, count))),
    );
    return () => making.cancel();
  });

  let sent = false;

  async function send(to: 'print' | 'savePdf'): Promise<void> {
    const puzzles = form.checkValidity() && (await made);
    if (!puzzles || sent) return;
    sent = true;
    const props: SheetProps = { puzzles, answers, lettered, perPage };
    const answersOf = puzzles.flatMap(({ position, solution }) => (answers && solution ? position : []));
    const output = withSheet(Sheet, props, () => ask(to, { answersOf }));
    onclose();
    shell.reportSave(await output);
  }
</script>

<Dialog title="Print puzzles" width={48} {onclose}>
  <div class="sides atop">
    <form class="stack" bind:this={form} onsubmit={(event) => event.preventDefault()}>
      {#if printable}
        <Choice
          label="What to print"
          names={{ this: 'This puzzle', new: 'New puzzles' }}
          bind:value={which}
        />
      {/if}
      {#if which === 'new'}
        <Choice
          label="Kind"
          names={KIND_NAMES}
          value={spec.kind}
          onchange={(kind) => (spec = nearestSpec({ ...spec, kind }))}
        />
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
        <label>
          On each page
          <select bind:value={chosenPerPage}>
            {#each PER_PAGE as value (value)}<option {value}>{value}</option>{/each}
          </select>
        </label>
      {/if}
      <label><input type="checkbox" bind:checked={answers} />Add the answers, on a page of their own</label>
      {#if helps && answers}<p class="soft">The answer counts as help in your game.</p>{/if}
      {#if making.slow}<p class="soft" role="status">Making the puzzles…</p>{/if}
      {#if making.error}<p class="error" role="alert">{making.error}</p>{/if}
    </form>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <div class="preview" role="img" aria-label="Preview of the puzzles" tabindex="0">
      <!-- It never shows the answers, which count as help only when they are printed. A paused board stays hidden. -->
      <div style:visibility={which === 'this' && !shell.editing && current.paused ? 'hidden' : undefined}>
        <Sheet puzzles={shown} answers={false} {lettered} {perPage} />
      </div>
    </div>
  </div>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button onclick={() => send('savePdf')}>Save as PDF…</button>
    <button class="primary" onclick={() => send('print')}>Print…</button>
  {/snippet}
</Dialog>

<style>
  .sides {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .preview {
    height: 24.5rem;
    padding: 2px;
    overflow-y: scroll;
  }

  .preview div {
    zoom: 0.34;
  }
</style>
