<!-- @component Which of a text's boards to look at. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { parseWholeNumber } from '@shared/whole-number';
  import { groupDigits } from '@shared/words';
  import type { Preview } from './preview.svelte';

  const { preview }: { preview: Preview } = $props();

  /** What was wrong with the number that was typed, until another board is shown. */
  let refusal: { text: string; index: number } | undefined = $state();

  function goToTyped(field: HTMLInputElement): void {
    const number = parseWholeNumber(field.value, 'The board', 1, preview.total);
    if (number.ok) preview.goTo(number.value - 1);
    refusal = number.ok ? undefined : { text: number.error, index: preview.index };
    field.value = String(preview.index + 1);
  }
</script>

<div class="row">
  <button
    class="icon"
    aria-label="Previous board"
    aria-disabled={preview.index === 0}
    onclick={() => preview.goTo(preview.index - 1)}
  >
    <ChevronLeft />
  </button>
  <label>
    Board
    <input
      type="text"
      inputmode="numeric"
      size="4"
      value={preview.index + 1}
      onchange={({ currentTarget }) => goToTyped(currentTarget)}
    />
    of {groupDigits(preview.total)}
  </label>
  <button
    class="icon"
    aria-label="Next board"
    aria-disabled={preview.index + 1 === preview.total}
    onclick={() => preview.goTo(preview.index + 1)}
  >
    <ChevronRight />
  </button>
</div>
{#if refusal?.index === preview.index}<p class="error" role="alert">{refusal.text}</p>{/if}
