<script lang="ts">
  import { positionOf } from '@shared/board/attempt';
  import type { Position } from '@shared/board/position';
  import { excerptOf } from '@shared/exchange/content';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import ImportedBoard from './ImportedBoard.svelte';
  import MarksDialog from './MarksDialog.svelte';
  import UnreadNotes from './UnreadNotes.svelte';
  import { Preview } from './preview.svelte';

  const { onedit, onclose }: { onedit: (position: Position) => void; onclose: () => void } = $props();
  const { exchange, opener } = useServices();

  const EXAMPLES =
    '. Q . .\n. . . Q\nQ . . .\n. . Q .\n\nor  2 4 1 3\nor  b4 d3 a2 c1\nor  qs-…\n\nor a letter or a number for each region:\n\nA A B B\nC A B B\nC C D B\nC D D D';

  const { name, excerpt, boards, busy, error } = $derived(exchange);
  const preview = $derived(boards && new Preview(boards));
  const attempt = $derived(busy ? undefined : preview?.attempt);

  const markable = $derived(!busy && preview?.isMarkable);
  let marking = $state(false);

  /** A text too long for the box never goes into it. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (excerpt.whole && excerptOf(pasted).whole) return;
    event.preventDefault();
    void exchange.preview(pasted);
  }

  function play(): void {
    if (!preview || !attempt) return;
    const { title, form } = preview.board;
    void opener.open({
      board: attempt,
      from: form === 'id' ? 'id' : 'text',
      title: title ?? (name || undefined),
    });
    onclose();
  }
</script>

<Dialog title="Import a board" width={50} {onclose}>
  <div class="sides">
    <div class="stack">
      <label for="board-text">{name || 'Paste or type a board, or a puzzle ID'}</label>
      <textarea
        class="grow"
        id="board-text"
        wrap="off"
        readonly={!excerpt.whole}
        placeholder={EXAMPLES}
        aria-invalid={error !== undefined}
        value={excerpt.text}
        oninput={({ currentTarget }) => exchange.edit(currentTarget.value)}
        {onpaste}></textarea>
      {#if boards}<UnreadNotes unread={boards.unread} />{/if}
      {#if preview && preview.total > 1}<BoardPicker {preview} />{/if}
      {#if markable}<button onclick={() => (marking = true)}>Mark the whole list…</button>{/if}
    </div>
    <div class="stack" aria-live="polite">
      {#if error}
        <p class="error">{error}</p>
      {:else if preview}
        <ImportedBoard {preview} />
      {:else}
        <p class="soft">{busy ? 'Reading…' : 'The board shows here, as it was read, before you open it.'}</p>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    <button style:margin-right="auto" onclick={() => exchange.open()}>Choose a file…</button>
    <button onclick={onclose}>Cancel</button>
    <button disabled={!attempt} onclick={() => attempt && onedit(positionOf(attempt))}>Open in editor</button>
    <button class="primary" disabled={!attempt} onclick={play}>Open board</button>
  {/snippet}
</Dialog>
{#if marking && boards}<MarksDialog {boards} onclose={() => (marking = false)} />{/if}

<style>
  .sides {
    grid-template-columns: 1fr 1fr;
    min-height: 24rem;
  }

  .stack {
    gap: var(--gap-near);
    overflow-wrap: anywhere;
  }
</style>
