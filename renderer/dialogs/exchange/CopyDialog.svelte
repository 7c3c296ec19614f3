<script lang="ts">
  import { freshAttempt } from '@shared/board/attempt';
  import { FORM_NAMES, FORMATS, type Format } from '@shared/notation/format';
  import { writeBoard } from '@shared/notation/write';
  import { useServices } from '../../state/services';
  import Dialog from '../../ui/Dialog.svelte';

  const { current, draft, shell } = useServices();
  const { onclose }: { onclose: () => void } = $props();

  let chosen = $state<Format>('grid');
  const written = $derived.by(() => {
    if (!shell.editing) return writeBoard(current.attempt, chosen);
    return draft.ready.ok ? writeBoard(freshAttempt(draft.ready.value), chosen) : draft.ready;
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
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!written.ok} onclick={copy}>Copy</button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 1.4rem;
  }

  label {
    min-height: 2.1rem;
  }

  textarea {
    font: 0.85rem var(--mono);
    font-variant-ligatures: none;
    resize: none;
  }
</style>
