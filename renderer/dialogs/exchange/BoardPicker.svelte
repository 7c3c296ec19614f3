<!-- @component Which of a text's boards to look at. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { clamp } from '@shared/range';
  import { groupDigits } from '@shared/words';
  import type { Preview } from './preview.svelte';

  const { preview }: { preview: Preview } = $props();

  function goToTyped(field: HTMLInputElement): void {
    preview.goTo(clamp(Number(field.value.replace(/\D/g, '')), 1, preview.total) - 1);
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
