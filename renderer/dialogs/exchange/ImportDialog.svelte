<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import ImportedBoard from './ImportedBoard.svelte';
  import { Preview } from './preview.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { exchange, starter } = useServices();

  /** A longer text would make its box slow, so only its start is shown. */
  const MOST_EDITABLE = 50_000;

  const EXAMPLES = '. Q . .\n. . . Q\nQ . . .\n. . Q .\n\nor  2 4 1 3\nor  b4 d3 a2 c1\nor  qs-…';

  const preview = new Preview();
  const { name, text } = $derived(exchange.offered);
  const editable = $derived(text.length <= MOST_EDITABLE);

  $effect(() => {
    const changed = text;
    untrack(() => preview.read(changed));
  });
  onDestroy(() => preview.stop());

  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (editable && pasted.length <= MOST_EDITABLE) return;
    event.preventDefault();
    exchange.preview(pasted);
  }

  function play(): void {
    const { position, board, given } = preview;
    if (!position || preview.busy) return;
    const untitled = name || (board?.form === 'id' ? 'Shared puzzle' : 'Imported board');
    onclose();
    void starter.custom({ position, given, title: board?.title ?? untitled });
  }
</script>

<Dialog title="Import a board" width={50} {onclose}>
  <div class="sides">
    <div class="stack">
      <label for="board-text">{name || 'Paste or type a board, or a puzzle ID'}</label>
      <textarea
        id="board-text"
        wrap="off"
        readonly={!editable}
        placeholder={EXAMPLES}
        aria-invalid={preview.error !== undefined}
        value={editable ? text : `${text.slice(0, 2000)}\n…`}
        oninput={({ currentTarget }) => (exchange.offered = { name, text: currentTarget.value })}
        {onpaste}></textarea>
      {#if preview.total > 1}<BoardPicker {preview} />{/if}
    </div>
    <div class="stack" aria-live="polite">
      {#if preview.error}
        <p class="error">{preview.error}</p>
      {:else if preview.board}
        <ImportedBoard {preview} board={preview.board} />
      {:else}
        <p class="soft">
          {preview.busy ? 'Reading…' : 'The board shows here, as it was read, before you open it.'}
        </p>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    <button class="choose" onclick={() => exchange.open()}>Choose a file…</button>
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!preview.position || preview.busy} onclick={play}>Open board</button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1.4rem;
    min-height: 24rem;
    flex: none;
  }

  .stack {
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }

  textarea {
    flex: 1;
    font: 0.9rem var(--mono);
    font-variant-ligatures: none;
    resize: none;
  }

  .choose {
    margin-right: auto;
  }
</style>
