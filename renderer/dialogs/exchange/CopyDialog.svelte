<script lang="ts">
  import { freshAttempt, positionOf } from '@shared/board/attempt';
  import { isEmpty } from '@shared/board/position';
  import { FORM_NAMES, FORMATS, type Format } from '@shared/notation/format';
  import { writeBoard, writePosition } from '@shared/notation/write';
  import { ok } from '@shared/result';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';

  const { current, editor, shell } = useServices();
  const { onclose }: { onclose: () => void } = $props();

  let chosen = $state<Format>('grid');
  let queensOnly = $state(false);
  const board = $derived.by(() => {
    if (!shell.editing) return ok(current.attempt);
    return editor.ready.ok ? ok(freshAttempt(editor.ready.value)) : editor.ready;
  });
  const written = $derived.by(() => {
    if (!board.ok) return board;
    const { size, queens } = positionOf(board.value);
    return queensOnly
      ? writePosition({ size, queens, blocked: [] }, chosen)
      : writeBoard(board.value, chosen);
  });

  function copy(): void {
    if (!written.ok) return;
    void shell.copy(written.value, 'Board');
    onclose();
  }
</script>

<Dialog title="Copy the board as…" width={40} {onclose}>
  <div class="sides">
    <div role="radiogroup" aria-label="Form">
      {#each FORMATS as form (form)}
        <label><input type="radio" name="form" value={form} bind:group={chosen} />{FORM_NAMES[form]}</label>
      {/each}
    </div>
    {#if written.ok}
      <textarea readonly wrap="off" aria-label="The board as text" value={written.value}></textarea>
    {:else}
      <p class="soft" role="status">{written.error}</p>
    {/if}
  </div>
  {#if board.ok && !isEmpty(board.value.puzzle)}
    <label><input type="checkbox" bind:checked={queensOnly} />Queens only, without the puzzle</label>
  {/if}
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!written.ok} onclick={copy}>Copy</button>
  {/snippet}
</Dialog>

<style>
  .sides {
    grid-template-columns: auto 1fr;
  }

  label {
    min-height: 2.1rem;
  }
</style>
